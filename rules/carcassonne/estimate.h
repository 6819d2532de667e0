/* Guesses at the final scores, for bots: what the quick estimate and the slow forecast share. */
#ifndef RULES_CARCASSONNE_ESTIMATE_H
#define RULES_CARCASSONNE_ESTIMATE_H

#include "rules/carcassonne/scoring.h"

/* Starts an estimate with the points so far, the farms as they stand, and what expansions add. It
 * leaves out unfinished features and plain followers in the supply. Returns false if the game is
 * over. */
bool carcassonne_guess_start(const struct carcassonne *, float *scores);

/* What an unfinished road, city or cloister pays as it is, and once its gaps are filled. */
struct stakes {
    float now, complete;
};

struct stakes carcassonne_stakes(const struct carcassonne *, int feature, int gaps);

/* How many of the unfinished cities that a field borders may be expected to be completed. */
float carcassonne_hoped_cities(const struct carcassonne *, int field, float turns);

/* Counts only the followers that may stand anywhere. An expansion values its others itself. */
static inline int followers_in_hand(const struct table *table, int seat)
{
    int count = 0;

    for (int kind = 0; kind < table->figure_kind_count; kind++)
        if (figure_kind(table, kind)->strength > 0 &&
            !carcassonne_declared.figures[kind]->stands_on)
            count += table->supply[seat][kind];
    return count;
}

/* How much a guess counts of what expansions would pay if the game ended now. That may yet change
 * hands, and the more so the longer the game lasts. */
static inline float award_share(float turns)
{
    return 1 - 0.6F * turns / (turns + 15);
}

/* How much of a figure's worth is left with so many turns to go: from 1 down to 0. */
static inline float use_left(float turns)
{
    return turns / (turns + 5);
}

#endif
