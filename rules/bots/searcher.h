/* What one thread needs for a search: copies of the state to play on, lists of moves, and a budget.
 */
#ifndef RULES_BOTS_SEARCHER_H
#define RULES_BOTS_SEARCHER_H

#include "rules/appraiser.h"
#include "rules/bots/bot.h"

enum {
    MAX_SEARCHED_MOVES = 1 << 15, /* of a longer list a bot sees so many */
    TURN_DEPTH = 6,               /* how many choices in a row it follows */
};

typedef void guess_function(const void *state, float *scores);

/* When a search stops: at this reading of the thread's clock, or at this count of positions. */
struct limit {
    int64_t microseconds, positions;
};

struct searcher {
    const struct ruleset *ruleset;
    int seats;
    size_t size;                       /* of a state */
    guess_function *guess;             /* NULL: the scores so far */
    const struct appraiser *appraiser; /* if set, it guesses instead, in its `memory` */
    void *memory;
    size_t shortlist; /* if not 0, it weighs only so many moves: see shortlist.h */
    struct dice dice;

    int64_t (*microseconds)(void);
    struct limit limit;
    int64_t positions;        /* judged so far */
    int64_t next_clock_check; /* the count at which to read the clock again */
    bool spent;

    void *state; /* the caller's, to play on */
    void *tries[TURN_DEPTH];
    move_t *moves[TURN_DEPTH];
    struct advised *ranking; /* room for MAX_SEARCHED_MOVES */
};

/* Allocates a searcher, and starts the budget of `thinking` now. One that failed to open must not
 * be closed. */
bool searcher_open(struct searcher *, const struct ruleset *, const struct setup *,
                   const struct thinking *);
void searcher_close(struct searcher *);

/* Has the searcher guess by an appraiser from this state on. Fails only for want of memory. */
bool searcher_appraise_by(struct searcher *, const struct appraiser *, const void *state);

/* The first returns what is left of the budget. The second replaces the budget with one that starts
 * now. */
struct limit searcher_budget_left(const struct searcher *);
void searcher_set_budget(struct searcher *, struct limit);

/* Counts one position against the budget. */
void searcher_count(struct searcher *);

/* Makes the searcher's state a copy of `state` in which all that `seat` may not see is dealt anew.
 */
void searcher_redeal(struct searcher *, const void *state, int seat, struct dice *);

/* The first guesses every seat's final score. The second returns by how much one seat leads its
 * rivals with such scores. */
void searcher_guess(struct searcher *, const void *state, float *scores);
float searcher_lead(const struct searcher *, const void *state, const float *scores, int seat);

/* Does both, for a caller that wants only one seat's lead. */
float searcher_guess_lead(struct searcher *, const void *state, int seat);

/* Lists the moves of any state in `moves[depth]`, and gives their number. */
size_t searcher_moves(struct searcher *, const void *state, int depth);

/* Lists the moves of the searcher's state in `ranking`, in a random order, and gives their number.
 */
size_t searcher_list(struct searcher *);

/* Plays a move and the best rest of the turn on a copy of the searcher's state, and returns the
 * mover's lead. It judges about `allowance` positions at the most. */
float searcher_try(struct searcher *, move_t, size_t allowance);

/* Brings the `wanted` best of some moves to the front, the best first. Equals keep their order. */
void put_best_first(struct advised *, size_t count, size_t wanted);

#endif
