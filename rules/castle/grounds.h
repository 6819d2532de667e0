/* The fixed board: the floor, the start spaces and the wall round both. */
#ifndef RULES_CASTLE_GROUNDS_H
#define RULES_CASTLE_GROUNDS_H

#include "rules/tiles/walls.h"

enum { GROUNDS_COLUMNS = 12, GROUNDS_ROWS = 10 };

/* Whether a square is one of the 76 that take a tile. */
bool grounds_has_floor(int x, int y);

void grounds_add_start_spaces(struct box *);

/* Ends a tile's features where it meets the wall. */
void grounds_wall_tile(struct board *, const struct laid *);

/* The squares of the largest empty area, joined by sides. */
int grounds_largest_gap(const struct board *);

void grounds_show_walls(const struct piece_output *);

#endif
