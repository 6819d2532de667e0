/* One simulation of how the game may go on. It follows the tree for as long as that knows the
 * positions, and then plays greedily. */
#ifndef RULES_BOTS_SIMULATION_H
#define RULES_BOTS_SIMULATION_H

#include "rules/bots/searcher.h"
#include "rules/bots/tree.h"

/* What all the simulations of a search share. */
struct search_root {
    const void *state;
    uint64_t seed;
    int horizon;  /* how many turns to play that the tree does not know */
    float spread; /* by about how much results vary */
};

/* What one thread needs to run simulations. */
struct simulator {
    struct searcher searcher;
    struct tree tree;
    void *world; /* the game that is being played out */
    int turns;   /* how many of them the last simulation played beyond the tree */
};

/* A simulator that failed to open needs no closing. */
bool simulator_open(struct simulator *, const struct ruleset *, const struct setup *,
                    const struct thinking *);
void simulator_close(struct simulator *);

/* Returns the mover's lead after this move, in the scenario of this number. A scenario has the same
 * hidden cards and the same luck whatever the move, so results differ only because the moves do.
 * The result means nothing if the budget has run out. */
float simulate(struct simulator *, const struct search_root *, move_t, int64_t scenario);

#endif
