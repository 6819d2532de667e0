/* Making a new game: from nothing, as a rematch, or from a point of a finished one. */
#ifndef API_PLAY_CREATION_H
#define API_PLAY_CREATION_H

#include "api/play/play.h"

enum { MAX_LIVE_GAMES = 1000 };

struct proposal {
    struct terms terms; /* what the creator may choose of them; options are not resolved yet */
    struct seat seats[MAX_SEATS]; /* an invitation may have only a name so far */
    bool clock_chosen;            /* if not, the game gets the usual one for its seats */
    bool shuffle_chosen;          /* the request itself has set shuffle_seats */
    bool same_luck;               /* a fork keeps the secret of its source */
    struct db_slice origin;
    const char *id;        /* NULL for a random one */
    const uint8_t *secret; /* SECRET_SIZE bytes, or NULL for random ones */
};

/* Proposes a game like `source`, with its people invited again. */
void propose_rematch(struct proposal *, const struct game *source, struct person caller);

/* Has that proposal, with its seats as they are to be, start from a version of `source`. */
bool propose_fork(struct play *, struct proposal *, struct game *source, int64_t version);

/* Checks the proposal, and makes the game in memory. play_create also saves it. */
struct game *creation_make_game(struct play *, struct proposal *);
struct game *play_create(struct play *, struct proposal *);

/* The same two for players who have agreed to the game beforehand, as by a seek. The terms name the
 * creator, and the seats are SEAT_PLAYING. No block or limit is checked. If the proposal's id is
 * taken, the save fails with PROBLEM_CONFLICT and the reason "exists". */
struct game *creation_arrange(struct play *, struct proposal *);
struct game *play_arrange(struct play *, struct proposal *);

/* Fills in the options that were not given, or refuses terms that make no game. */
bool creation_resolve_terms(struct terms *, struct problem *);

/* The clock of a game between people who have chosen none. */
struct clock_terms creation_usual_clock(void);

/* Refuses a caller who has as many open and active games as one may. */
bool play_check_room(struct play *);

#endif
