/* The network in training, and how it learns from games. Each position is drawn toward the guesses
 * that followed it and the result (temporal differences). Steps are taken by Adam, on batches drawn
 * from the latest positions. */
#ifndef TESTS_BENCH_TRAINING_LEARNER_H
#define TESTS_BENCH_TRAINING_LEARNER_H

#include "rules/carcassonne/learnt/network.h"

enum {
    MOST_KEPT = 100000,
    MOST_EXAMPLES = 1024, /* of one game */
};

struct method {
    size_t kept;         /* how many of the latest positions it learns from */
    float trace;         /* the share of a target that comes from beyond the next position */
    float largest_error; /* in points; a larger one counts as this */
};

/* A position, cut off after its last item. */
struct example {
    float targets[MAX_TILE_SEATS]; /* until the game is over, the network's own guess */
    bool whim;                     /* the turn that followed it was not chosen as the best */
    struct net_position *position;
};

extern union network network;
extern struct dice training_dice; /* the source of all luck, so that a run can be repeated */

/* Between -1 and 1. */
float uniform(void);

void subtract_mean(float *scores, int seats);

/* Gives the base game's parameters random values. */
void learner_randomize(void);

struct net_position *position_copy(const struct net_position *);

/* Takes over a game's examples and their positions. It overwrites `result`. */
void learner_keep(const struct method *, struct example *, int count, float *result);

void learner_learn(const struct method *, int batches, float rate);

/* The root of the mean squared error since this was last asked. */
double learner_error(void);

#endif
