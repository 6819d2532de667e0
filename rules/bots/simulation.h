/* One way in which the game may go on: down the tree while it knows the positions, then greedily.
 */
#ifndef RULES_BOTS_SIMULATION_H
#define RULES_BOTS_SIMULATION_H

#include "rules/bots/mind.h"
#include "rules/bots/tree.h"

/* What all the simulations of a search share. */
struct premise {
    const void *state;
    uint64_t seed;
    int horizon;  /* how many turns to play that the tree does not know */
    float spread; /* by about how much results vary */
};

/* One thread's means to simulate. */
struct simulator {
    struct mind mind;
    struct tree tree;
    void *world; /* the game that is being played out */
    int turns;   /* how many of them the last simulation played beyond the tree */
};

/* A simulator that failed to open needs no closing. */
bool simulator_open(struct simulator *, const struct ruleset *, const struct setup *,
                    const struct thinking *);
void simulator_close(struct simulator *);

/* The lead of the seat to act after this move, in the future of this number. A future has the same
 * hidden cards and the same luck whatever the move, so that moves differ by their merits alone.
 * The result is void if the mind's budget is spent. */
float simulate(struct simulator *, const struct premise *, move_t, int64_t future);

#endif
