/* The City's terrains, marks and tiles. */
#ifndef RULES_CITY_TILES_H
#define RULES_CITY_TILES_H

#include "rules/tiles/tile.h"

extern const struct terrain city_street, city_market, city_residential;

/* Buildings stand on residential areas. A market bears no mark but its goods. */
extern const struct mark city_public_building, city_historic_building;

extern const struct tile_set city_tiles;

#endif
