/* The terrains that Carcassonne's tiles are made of, for the base game and its expansions. */
#ifndef RULES_CARCASSONNE_LAND_H
#define RULES_CARCASSONNE_LAND_H

#include "rules/tiles/tile.h"

enum edge_kind { EDGE_FIELD, EDGE_ROAD, EDGE_CITY, EDGE_WATER };

extern const struct terrain carcassonne_city, carcassonne_road, carcassonne_field,
    carcassonne_cloister;
extern const struct mark carcassonne_pennant;

/* Define `mark_NAME` and `terrain_NAME` for an expansion's tiles. Marks and terrains are told apart
 * by address, and several expansions may print the same one. So these are weak symbols, of which
 * the linker keeps one for all. */
#define DEFINE_MARK(name) __attribute__((weak)) const struct mark mark_##name = {#name}
#define DEFINE_TERRAIN(name, ...)                                                                  \
    __attribute__((weak)) const struct terrain terrain_##name = {#name, __VA_ARGS__}

#define CITY(...) SEGMENT(&carcassonne_city, __VA_ARGS__)
#define ROAD(...) SEGMENT(&carcassonne_road, __VA_ARGS__)
#define FIELD(...) SEGMENT(&carcassonne_field, __VA_ARGS__)
#define CLOISTER(...) SEGMENT(&carcassonne_cloister, __VA_ARGS__)

extern const struct tile_set carcassonne_base_tiles;

enum { START_TILE = 3 }; /* D */

#endif
