/* Turns a game's estimate into a forecast, by counting the tiles that are left in the bag. */
#ifndef RULES_TILES_BAG_ODDS_H
#define RULES_TILES_BAG_ODDS_H

#include "rules/tiles/scoring.h"

/* Corrects estimated scores for features that are easier or harder to complete than their open
 * edges suggest, and for majorities that one tile from these piles could change. */
void estimate_add_bag_odds(float *scores, const struct table *, unsigned piles, price_function *);

#endif
