#include "api/draw/geometry/curve.h"

#include "rules/core/dice.h"

struct point heading(struct point from, struct point to)
{
    double length = distance(from, to);

    return along((struct point){0, 0}, towards(from, to), length > 0 ? 1 / length : 0);
}

struct point point_turned(struct point point, int turns)
{
    for (; turns > 0; turns--)
        point = along(MIDDLE, rightwards(towards(MIDDLE, point)), 1);
    return point;
}

struct point ring_point(int index)
{
    return point_turned((struct point){index & 1 ? MIDDLE.x : 0, 0}, (index & 7) / 2);
}

struct curve curve_arch(struct point from, struct point apex, struct point to, double breadth)
{
    struct point span = towards(from, to), rise = towards(between(from, to, 0.5), apex);

    return (struct curve){{from, along(along(from, span, 0.17), rise, 0.42),
                           along(apex, span, -breadth), apex, along(apex, span, breadth),
                           along(along(to, span, -0.17), rise, 0.42), to}};
}

struct curve curve_through(struct waypoint from, struct waypoint apex, struct waypoint to)
{
    double first = distance(from.at, apex.at) * 0.38, second = distance(apex.at, to.at) * 0.38;

    return (struct curve){{from.at, along(from.at, from.way, first),
                           along(apex.at, apex.way, -first), apex.at,
                           along(apex.at, apex.way, second), along(to.at, to.way, -second), to.at}};
}

/* One cubic, cut in two by de Casteljau's method. */
struct curve curve_joining(struct waypoint from, struct waypoint to)
{
    double reach = distance(from.at, to.at) * 0.45;
    struct point out = along(from.at, from.way, reach), in = along(to.at, to.way, -reach);
    struct point first = between(from.at, out, 0.5), last = between(in, to.at, 0.5);
    struct point before = between(first, between(out, in, 0.5), 0.5);
    struct point after = between(between(out, in, 0.5), last, 0.5);

    return (struct curve){
        {from.at, first, before, between(before, after, 0.5), after, last, to.at}};
}

struct point curve_at(const struct curve *curve, double share)
{
    const struct point *p = &curve->points[share < 0.5 ? CURVE_START : CURVE_APEX];
    double t = share < 0.5 ? 2 * share : 2 * share - 1;
    struct point middle = between(p[1], p[2], t);

    return between(between(between(p[0], p[1], t), middle, t),
                   between(middle, between(p[2], p[3], t), t), t);
}

struct point curve_way(const struct curve *curve, double share)
{
    return heading(curve_at(curve, fmax(share - 0.01, 0)), curve_at(curve, fmin(share + 0.01, 1)));
}

double wobble(const char *name, int salt)
{
    uint64_t seed = (uint64_t)salt;

    for (; *name; name++)
        seed = seed * 131 + (unsigned char)*name;
    struct dice dice = dice_seeded(seed);

    return dice_word(&dice) / 2147483648.0 - 1;
}
