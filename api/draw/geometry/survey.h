/* A plan measured on a grid: which segment each cell belongs to, and how much room it has. */
#ifndef API_DRAW_GEOMETRY_SURVEY_H
#define API_DRAW_GEOMETRY_SURVEY_H

#include "api/draw/geometry/plan.h"

enum { GRID = 50, CELLS = GRID * GRID };

struct survey {
    short owners[CELLS]; /* NO_SEGMENT under rims and works */
    float room[CELLS];   /* units to the nearest cell of another owner, or to the tile's edge */
};

void survey_plan(struct survey *, const struct plan *);

struct point cell_centre(int cell);
int cell_at(struct point);

/* The cell by which a half-edge is known. */
int cell_of_half(int half);

#endif
