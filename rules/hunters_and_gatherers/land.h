/* The terrains, marks and tiles of Hunters and Gatherers. */
#ifndef RULES_HUNTERS_AND_GATHERERS_LAND_H
#define RULES_HUNTERS_AND_GATHERERS_LAND_H

#include "rules/tiles/tile.h"

extern const struct terrain hunters_forest, hunters_river, hunters_meadow, hunters_lake;

enum {
    DEER,
    AUROCHS,
    MAMMOTH,
    TIGER,
    ANIMALS,

    FISH = ANIMALS,
    MENHIR,
    MUSHROOMS,
    FIRE,
    PIT_TRAP,
    HUNTING_TRAP,
    SHAMAN,
    RAFT,
    LOGBOAT,
    SCOUT,
    DUG_OUT,
    HUNTER,
    AGRICULTURE,
    MARKS,
};

extern const struct mark hunters_marks[MARKS];

/* The Scout's tiles, in their order. */
enum { SCOUT_TILE, DUG_OUT_TILE, HUNTER_TILE, AGRICULTURE_TILE, SHAMAN_TILE, SPECIAL_TILES };

/* The sets, and the kind of each one's first tile. */
enum { SET_LAND, SET_START, SET_BONUS, SET_SPECIAL };
enum { FIRST_LAND = 0, START_TILE = 78, FIRST_BONUS = 79, FIRST_SPECIAL = 95 };

extern const struct tile_set *const hunters_tile_sets[];

#endif
