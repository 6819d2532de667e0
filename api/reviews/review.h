/* The review of a finished game, worked out turn by turn. Nothing here touches the database. */
#ifndef API_REVIEWS_REVIEW_H
#define API_REVIEWS_REVIEW_H

#include "api/play/game.h"
#include "api/reviews/loss.h"

/* The game's log may have so many entries. */
enum { MAX_REVIEWED_ENTRIES = 5000 };

/* The processor time that the turns of one review share. A base game needs less than half. */
#define REVIEW_TIME (50 * SECOND)

/* A game as it counts: from its start, with the moves that were neither undone nor taken back. */
struct transcript {
    const struct terms *terms;
    const void *before_start, *start; /* the states on either side of the first draw or deal */
    uint64_t luck_used;               /* at the start */
    struct entries moves;
};

struct reviewed_turn {
    int version, seat; /* the version is that of its first move */
    struct line played;
    struct loss loss;
    double luck;
    double chances[MAX_SEATS]; /* of winning, after the turn */
};

/* Starts as {0}. A caller that knows the swing already may set it. */
struct review {
    int total;              /* how many turns the game has */
    int unplayed;           /* how many more it would have had, if it ended by a forfeit */
    double swing;           /* see chances.h; never 0 once the review has begun */
    double luck[MAX_SEATS]; /* of the draws that each seat has not had a turn with yet */
    struct reviewed_turn *turns;
    int count;
};

/* Keeps the moves of a whole log that count. */
struct entries transcript_moves(const struct entries *log, struct arena *);

enum { REVIEW_LOSS = 1 << 0, REVIEW_LUCK = 1 << 1 };

struct review_effort {
    uint64_t seed;
    int64_t microseconds; /* for all the turns of the game together */

    /* Asked after each turn. Without it the review runs to its end. */
    bool (*should_pause)(void *context);
    void *context;

    unsigned skipped; /* the parts that a benchmark of the others leaves out */
};

/* Reviews further turns. Fails only for want of memory. */
bool review_continue(struct review *, const struct transcript *, const struct review_effort *,
                     struct arena *);

static inline bool review_is_done(const struct review *review)
{
    return review->swing > 0 && review->count == review->total;
}

/* Whether a turn's loss is beyond the search's noise, and large enough to matter in this game. */
bool review_calls_mistake(const struct review *, const struct reviewed_turn *);

#endif
