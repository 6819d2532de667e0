/* What one thread needs to think: scratch states, a budget, and a look to the end of a turn. */
#ifndef RULES_BOTS_MIND_H
#define RULES_BOTS_MIND_H

#include "rules/bots/bot.h"

enum {
    MOST_MOVES = 1 << 15, /* of a longer list a bot sees so many */
    TURN_DEPTH = 6,       /* how many choices in a row it follows */
};

typedef void guess_function(const void *state, float *scores);

/* When to stop: by the thread's own reading of the clock, and by its count of positions. */
struct limit {
    int64_t microseconds, positions;
};

struct mind {
    const struct ruleset *ruleset;
    int seats;
    size_t size;           /* of a state */
    guess_function *guess; /* NULL: the scores so far */
    struct dice dice;

    int64_t (*microseconds)(void);
    struct limit limit;
    int64_t positions;   /* judged so far */
    int64_t next_glance; /* the count at which to read the clock again */
    bool spent;

    void *state; /* the caller's, to play on */
    void *tries[TURN_DEPTH];
    move_t *moves[TURN_DEPTH];
    struct advised *ranking; /* room for MOST_MOVES */
};

/* Starts the budget of `thinking` now. A mind that failed to open needs no closing. */
bool mind_open(struct mind *, const struct ruleset *, const struct setup *,
               const struct thinking *);
void mind_close(struct mind *);

/* What is left of the budget, and a new one from now on. */
struct limit mind_left(const struct mind *);
void mind_allow(struct mind *, struct limit);

/* Counts one position against the budget. */
void mind_tick(struct mind *);

/* Makes the mind's state a copy of `state` in which all that `seat` may not see is dealt anew. */
void mind_imagine(struct mind *, const void *state, int seat, struct dice *);

/* Guesses every seat's final score, and gives by how much one seat then leads its rivals. */
void mind_guess(struct mind *, const void *state, float *scores);
float mind_lead(const struct mind *, const void *state, const float *scores, int seat);

/* Lists the moves of the mind's state in `ranking`, in a random order, and gives their number. */
size_t mind_list(struct mind *);

/* The lead of the seat to act in the mind's state after a move and the best rest of its turn,
 * found in about `allowance` positions at the most. */
float mind_try(struct mind *, move_t, size_t allowance);

/* Brings the `wanted` best of some moves to the front, the best first. Equals keep their order. */
void put_best_first(struct advised *, size_t count, size_t wanted);

#endif
