/* A tile's plan on a grid of cells. It says which segment each cell belongs to, and how much room
 * there is round it. */
#ifndef API_DRAW_GEOMETRY_GRID_H
#define API_DRAW_GEOMETRY_GRID_H

#include "api/draw/geometry/plan.h"

enum { GRID = 50, CELLS = GRID * GRID };

struct plan_grid {
    short owners[CELLS]; /* NO_SEGMENT under rims and works */
    float room[CELLS];   /* units to the nearest cell of another owner, or to the tile's edge */
};

void grid_from_plan(struct plan_grid *, const struct tile_plan *);

struct point cell_centre(int cell);
int cell_at(struct point);

#endif
