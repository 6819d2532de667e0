/* Rules of thumb from which a game builds its estimate of the final scores. */
#ifndef RULES_TILES_ESTIMATE_H
#define RULES_TILES_ESTIMATE_H

#include "rules/tiles/scoring.h"

/* How many more tiles each seat may expect to lay from these piles. */
float turns_left(const struct table *, unsigned piles);

/* The chance that a feature that waits for tiles on `open` edges or squares is completed. */
float chance_to_complete(int open, float turns);

/* What some figures in a seat's supply may still earn. `scarce` is the worth of having just one,
 * early in a game. */
float worth_in_hand(int figures, float scarce, float turns);

/* Close to 1 - exp(-expected), the chance that something happens at least once, and quicker. */
static inline float at_least_once(float expected)
{
    return 1 - 1 / (1 + expected + expected * expected / 2);
}

/* Rises from 0 toward 1, and is half way where `amount` is `half`. */
static inline float saturating(float amount, float half)
{
    return amount / (amount + half);
}

/* Starts an estimate from the points so far. False if the game is over, and that is all. */
bool estimate_start(const struct table *, float *scores);
void estimate_add(float *scores, seat_set, float points);

#endif
