/* The steps of planning a tile, and what they share. */
#ifndef API_DRAW_GEOMETRY_PLANNING_H
#define API_DRAW_GEOMETRY_PLANNING_H

#include "api/draw/geometry/plan.h"

/* Whether the things at two ring points must touch. They must if no ground passes between them. */
bool plan_links(const struct tile_plan *, int first, int second);

/* The same for the first ring point of an area or a line. */
bool plan_links_segment(const struct tile_plan *, int point, int segment);

static inline bool gap_holds(struct rim_span gap, int point)
{
    int past = (point - gap.from + HALVES) % HALVES;

    return past > 0 && past < gap.halves;
}

void plan_areas(struct tile_plan *);
void plan_lines(struct tile_plan *);
void plan_sites_apart(struct tile_plan *);

#endif
