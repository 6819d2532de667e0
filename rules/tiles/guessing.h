/* Rules of thumb from which a game builds its estimate of the final scores. */
#ifndef RULES_TILES_GUESSING_H
#define RULES_TILES_GUESSING_H

#include "rules/tiles/scoring.h"

/* How many more tiles each seat may expect to lay from these piles. */
float turns_left(const struct table *, unsigned piles);

/* The chance that a feature that waits for tiles on `open` edges or squares is completed. */
float chance_to_complete(int open, float turns);

/* What some figures in hand may still earn, if the last of them is worth `scarce` with many turns
 * to go. */
float worth_in_hand(int figures, float scarce, float turns);

/* Starts an estimate from the points so far. False if the game is over, and that is all. */
bool estimate_start(const struct table *, float *scores);
void estimate_add(float *scores, seat_set, float points);

#endif
