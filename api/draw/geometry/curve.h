/* Points and smooth curves on a tile. */
#ifndef API_DRAW_GEOMETRY_CURVE_H
#define API_DRAW_GEOMETRY_CURVE_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

struct point {
    double x, y;
};

#define MIDDLE ((struct point){50, 50})

/* `from`, plus `times` the `step`. */
static inline struct point along(struct point from, struct point step, double times)
{
    return (struct point){from.x + step.x * times, from.y + step.y * times};
}

static inline struct point towards(struct point from, struct point to)
{
    return along(to, from, -1);
}

static inline struct point between(struct point from, struct point to, double share)
{
    return along(from, towards(from, to), share);
}

static inline double distance(struct point a, struct point b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* One unit long, unless the points are the same. */
struct point heading(struct point from, struct point to);

/* A direction after a quarter turn clockwise. */
static inline struct point rightwards(struct point step)
{
    return (struct point){-step.y, step.x};
}

/* Where a point of a tile comes to lie after some quarter turns clockwise. */
struct point point_turned(struct point, int turns);

/* Corners and middles of sides, clockwise from the north-west corner. `index` may wrap round. */
struct point ring_point(int index);

/* Two cubic Béziers that meet smoothly at the apex. */
enum { CURVE_START = 0, CURVE_APEX = 3, CURVE_END = 6, CURVE_POINTS };

struct curve {
    struct point points[CURVE_POINTS];
};

/* An arch from one point to another. `breadth` runs from 0, pointed, to 0.25, flat on top. */
struct curve curve_arch(struct point from, struct point apex, struct point to, double breadth);

/* A curve that passes three points, each in the direction given. */
struct waypoint {
    struct point at, way;
};

struct curve curve_through(struct waypoint from, struct waypoint apex, struct waypoint to);
struct curve curve_joining(struct waypoint from, struct waypoint to);

/* `share` runs from 0 to 1. */
struct point curve_at(const struct curve *, double share);
struct point curve_way(const struct curve *, double share);

/* The same number from -1 to 1 for the same name and salt, so a tile always looks the same. */
double wobble(const char *name, int salt);

#endif
