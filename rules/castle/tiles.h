/* The Castle's terrains, marks and tiles. */
#ifndef RULES_CASTLE_TILES_H
#define RULES_CASTLE_TILES_H

#include "rules/tiles/tile.h"

extern const struct terrain castle_path, castle_tower, castle_house, castle_court;
extern const struct mark castle_fountain, castle_market;

/* The start spaces lie on the board as tiles, and are numbered after the others. */
enum start_space { START_PATH, START_HOUSE, START_COURT };

extern const struct tile_set castle_tiles, castle_start_spaces;

#endif
