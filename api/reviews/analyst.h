/* What the parts of a review share: a searcher, and the means to play turns out with it. Here a
 * turn is a run of one seat's moves, up to the next luck, turned card or other seat. */
#ifndef API_REVIEWS_ANALYST_H
#define API_REVIEWS_ANALYST_H

#include "api/base/arena.h"
#include "rules/bots/searcher.h"

enum { MAX_LINE_MOVES = 16 };

/* One way to play a turn. */
struct line {
    move_t moves[MAX_LINE_MOVES];
    int count;
};

struct analyst {
    const struct ruleset *ruleset;
    struct searcher searcher;
    void *world; /* a state to play on, which any function of a review may overwrite */
};

/* Fails only for want of memory, and must then not be closed. */
bool analyst_open(struct analyst *, const struct ruleset *, const struct setup *, struct arena *);
void analyst_close(struct analyst *);

/* Between these two calls, this state and those that follow it are judged by the expert's
 * appraiser, if the game has one that serves. */
void analyst_start_appraising(struct analyst *, const void *state);
void analyst_stop_appraising(struct analyst *);

/* Starts a budget of processor time. Work that is cut short by it is thrown away. */
void analyst_allow(struct analyst *, int64_t microseconds);

static inline bool analyst_is_spent(const struct analyst *analyst)
{
    return analyst->searcher.spent;
}

/* The best guess that the rules have at the final scores. */
guess_function *analyst_best_guess(const struct ruleset *);

/* Copies a state into the world, and gives the world. */
void *analyst_copy(struct analyst *, const void *state);

/* Plays a move, adds it to the line, and says whether the turn goes on. */
bool line_extend(const struct ruleset *, void *state, struct line *, move_t);

bool line_equals(const struct line *, const struct line *);

/* Plays one turn in the world as the greedy bot would, or else takes a step of luck. Returns
 * whether it was a turn. */
bool analyst_step(struct analyst *, struct dice *);

/* By how much a seat may expect to lead at the end, as the world stands. */
double analyst_lead(struct analyst *, int seat);

/* Dice for one of `count` samples. Their first words are spread evenly over all values, so a few
 * samples cover the bag where independent ones would cluster. Each is still a fair draw. */
struct sample_dice {
    struct dice dice, rest;
    uint32_t first;
};

struct dice *sample_dice_open(struct sample_dice *, uint64_t seed, int sample, int count);

#endif
