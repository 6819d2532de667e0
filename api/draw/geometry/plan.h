/* The ground plan of an unrotated tile, worked out from its segments alone. It knows no artwork. */
#ifndef API_DRAW_GEOMETRY_PLAN_H
#define API_DRAW_GEOMETRY_PLAN_H

#include "api/draw/form.h"
#include "api/draw/geometry/curve.h"

enum { MAX_CURVES = 4, MAX_STRUCTURES = 12, MAX_OUTLINE = 160, MAX_ENCLOSURE_POINTS = 16 };

/* The part of the tile's border that one curve of an area's rim cuts off. It starts at the ring
 * point `from`, and runs clockwise for `halves` half-edges. */
struct rim_span {
    int from, halves;
};

/* The outline of one segment. A ground has none, since it fills what the other segments leave. */
struct segment_shape {
    enum form form;
    int curve_count;
    struct curve curves[MAX_CURVES];  /* an area's rim, clockwise, or a line's course */
    struct rim_span gaps[MAX_CURVES]; /* of an area, one for each curve */
    struct point centre;              /* of a site */
    double radius;
};

/* A structure is what is drawn where lines end or cross, such as a gate or a bridge. */
enum structure_kind {
    STRUCTURE_JUNCTION,
    STRUCTURE_END,
    STRUCTURE_GATE,
    STRUCTURE_BRIDGE,
    STRUCTURE_TUNNEL,
    STRUCTURE_KINDS
};

struct structure {
    enum structure_kind kind;
    int line; /* the segment that it serves */
    int area; /* of a gate: the segment that it opens, or NO_SEGMENT for an enclosure */
    struct waypoint place;
};

/* A walled area that is larger than a tile and is no segment, such as the Count's City. A tile
 * shows a part of it. */
struct enclosure {
    int corner_count, gate_count;
    struct point corners[MAX_ENCLOSURE_POINTS], gates[MAX_ENCLOSURE_POINTS];
};

struct tile_plan {
    const struct tile *tile;
    int count;
    int base; /* the segment whose terrain lies under all others, or NO_SEGMENT */
    struct segment_shape shapes[MAX_SEGMENTS];
    int structure_count;
    struct structure structures[MAX_STRUCTURES];
    struct enclosure enclosure; /* in the tile's own units */
};

/* `enclosure` may be NULL. */
void plan_tile(struct tile_plan *, const struct tile *, const struct enclosure *);

/* Writes an area's outline as a polygon, and returns how many points that has. */
int shape_outline(const struct segment_shape *, struct point outline[MAX_OUTLINE]);

/* How many half-edges an area's outline follows after one of its curves. */
int shape_run_after(const struct segment_shape *, int curve);

#endif
