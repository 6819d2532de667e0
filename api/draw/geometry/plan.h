/* The ground plan of an unrotated tile, worked out from its segments alone. It knows no artwork. */
#ifndef API_DRAW_GEOMETRY_PLAN_H
#define API_DRAW_GEOMETRY_PLAN_H

#include "api/draw/form.h"
#include "api/draw/geometry/curve.h"

enum { MAX_CURVES = 4, MAX_WORKS = 12, MAX_OUTLINE = 160, MAX_PRECINCT_POINTS = 16 };

/* A stretch of an area's rim, which cuts off the ring from one ring point clockwise to another. */
struct gap {
    int from, halves;
};

/* A ground has no shape of its own: it is what the others leave. */
struct shape {
    enum form form;
    int curve_count;
    struct curve curves[MAX_CURVES]; /* an area's rim, clockwise, or a line's course */
    struct gap gaps[MAX_CURVES];     /* of an area, one for each curve */
    struct point centre;             /* of a site */
    double radius;
};

/* What is built where lines end or cross. */
enum work_kind { WORK_JUNCTION, WORK_END, WORK_GATE, WORK_BRIDGE, WORK_TUNNEL, WORK_KINDS };

struct work {
    enum work_kind kind;
    int line; /* the segment that it serves */
    int area; /* of a gate: the segment that it opens, or NO_SEGMENT for a precinct */
    struct waypoint place;
};

/* Something larger than a tile, and no segment, that the tile shows a part of. */
struct precinct {
    int corner_count, gate_count;
    struct point corners[MAX_PRECINCT_POINTS], gates[MAX_PRECINCT_POINTS];
};

struct plan {
    const struct tile *tile;
    int count;
    int base; /* the segment whose terrain lies under all others, or NO_SEGMENT */
    struct shape shapes[MAX_SEGMENTS];
    int work_count;
    struct work works[MAX_WORKS];
    struct precinct precinct; /* in the tile's own units */
};

/* `precinct` may be NULL. */
void plan_tile(struct plan *, const struct tile *, const struct precinct *);

/* Writes an area's outline as a polygon, and returns how many points that has. */
int shape_outline(const struct shape *, struct point outline[MAX_OUTLINE]);

/* How many half-edges an area's outline follows after one of its curves. */
int shape_run_after(const struct shape *, int curve);

#endif
