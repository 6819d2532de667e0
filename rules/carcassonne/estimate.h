/* Guesses at the final scores, for bots: what the quick estimate and the slow forecast share. */
#ifndef RULES_CARCASSONNE_ESTIMATE_H
#define RULES_CARCASSONNE_ESTIMATE_H

#include "rules/carcassonne/scoring.h"

/* Starts a guess with all but the unfinished features and the plain followers in hand: the points
 * so far, the farms as they stand, and what expansions add. False if the game is over. */
bool carcassonne_guess_start(const struct carcassonne *, float *scores);

/* What an unfinished road, city or cloister pays as it is, and once its gaps are filled. */
struct stakes {
    float now, complete;
};

struct stakes carcassonne_stakes(const struct carcassonne *, int feature, int gaps);

static inline int followers_in_hand(const struct table *table, int seat)
{
    return table->supply[seat][FOLLOWER] + table->supply[seat][BIG_FOLLOWER];
}

#endif
