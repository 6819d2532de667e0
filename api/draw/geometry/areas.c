/* The rims of areas. Each runs from corner to corner, so that any two tiles meet without a seam. */
#include "api/draw/geometry/planning.h"

static bool has_form(const struct tile_plan *plan, int segment, enum form form)
{
    return segment >= 0 && plan->shapes[segment].form == form;
}

/* Whether an area must stretch to a corner of the tile. It must if that separates two grounds
 * there, or keeps a ground away from an area that it does not border. */
static bool stretches_to(const struct tile_plan *plan, int area, int corner)
{
    const struct tile *tile = plan->tile;
    int before = half_owner(tile, 0, corner - 1), after = half_owner(tile, 0, corner);
    int ground = has_form(plan, before, FORM_GROUND) ? before : after;
    int other = ground == before ? after : before;

    if (before == after || other < 0 || !has_form(plan, ground, FORM_GROUND) ||
        !plan_links_segment(plan, corner, area))
        return false;
    return has_form(plan, other, FORM_GROUND) ||
           (segments_border(tile, ground, area) && !segments_border(tile, ground, other));
}

static bool touches(const struct tile_plan *plan, int area, int point)
{
    return half_owner(plan->tile, 0, point - 1) == area || half_owner(plan->tile, 0, point) == area;
}

/* `claimed` has a bit for each corner that some area has stretched to. */
static void find_gaps(struct tile_plan *plan, int area, unsigned *claimed)
{
    struct segment_shape *shape = &plan->shapes[area];
    unsigned reached = 0;

    for (int corner = 0; corner < HALVES; corner += 2) {
        if (touches(plan, area, corner)) {
            reached |= 1U << corner;
        } else if (!(*claimed >> corner & 1) && stretches_to(plan, area, corner)) {
            reached |= 1U << corner;
            *claimed |= 1U << corner;
        }
    }
    for (int from = 0; from < HALVES; from += 2) {
        int halves = 2;

        if (!(reached >> from & 1) || half_owner(plan->tile, 0, from) == area)
            continue;
        while (!(reached >> (from + halves) % HALVES & 1))
            halves += 2;
        shape->gaps[shape->curve_count++] = (struct rim_span){from, halves};
    }
}

/* Whether an area's rim must leave room for a ground inside the tile. That is so if the border that
 * the rim cuts off holds no ground that the area borders. */
static bool makes_room(const struct tile_plan *plan, int area, struct rim_span gap)
{
    bool has_inner_ground = false;

    for (int i = 0; i < plan->count; i++)
        has_inner_ground |=
            has_form(plan, i, FORM_GROUND) && plan->tile->segments[i].spots >= spot_only(SPOT_C);
    for (int half = 0; half < gap.halves; half++) {
        int owner = half_owner(plan->tile, 0, gap.from + half);

        if (has_form(plan, owner, FORM_GROUND) && segments_border(plan->tile, owner, area))
            return false;
    }
    return has_inner_ground;
}

/* Whether an area borders another that is not the base, and so must meet it in the middle. */
static bool meets_another(const struct tile_plan *plan, int area)
{
    for (int i = 0; i < plan->count; i++)
        if (i != area && i != plan->base && has_form(plan, i, FORM_AREA) &&
            segments_border(plan->tile, area, i))
            return true;
    return false;
}

/* How far a rim's apex lies from the straight line between its ends, away from the area. */
static double bulge(const struct tile_plan *plan, int area, struct rim_span gap)
{
    bool yields = makes_room(plan, area, gap);
    bool stretched = !touches(plan, area, gap.from) || !touches(plan, area, gap.from + gap.halves);

    if (gap.halves == 2)
        return yields ? -52 : stretched ? -24 : -28;
    if (gap.halves == 4 && stretched)
        return yields ? -4 : 14;
    if (gap.halves == 4)
        return yields ? -20 : meets_another(plan, area) ? 9 : -7;
    return yields ? 24 : meets_another(plan, area) ? 52 : 31;
}

static struct curve rim(const struct tile_plan *plan, int area, struct rim_span gap)
{
    struct point from = ring_point(gap.from), to = ring_point(gap.from + gap.halves);
    struct point outwards = rightwards(heading(to, from));
    struct point apex = along(between(from, to, 0.5), outwards, bulge(plan, area, gap));

    return curve_arch(from, apex, to, gap.halves == 4 ? 0.13 : 0.21);
}

/* Two areas that cross, one over the other, leave a ground at each of two opposite corners. */
static void open_crossing(struct segment_shape *shape)
{
    for (int i = 0; i < shape->curve_count; i++) {
        struct rim_span gap = shape->gaps[i];
        struct point from = ring_point(gap.from), to = ring_point(gap.from + gap.halves);
        struct point span = towards(from, to), inwards = rightwards(heading(from, to));
        bool opens_first = gap.from % 4 != 0;
        struct point apex = along(between(from, to, opens_first ? 0.36 : 0.64), inwards, 39);
        struct curve *curve = &shape->curves[i];

        *curve = curve_arch(from, apex, to, 0.19);
        curve->points[1] = along(along(from, span, opens_first ? 0.04 : 0.2), inwards, 17);
        curve->points[5] = along(along(to, span, opens_first ? -0.2 : -0.04), inwards, 17);
    }
}

void plan_areas(struct tile_plan *plan)
{
    unsigned claimed = 0;

    for (int area = 0; area < plan->count; area++) {
        struct segment_shape *shape = &plan->shapes[area];

        if (shape->form != FORM_AREA || area == plan->base)
            continue;
        find_gaps(plan, area, &claimed);
        for (int i = 0; i < shape->curve_count; i++)
            shape->curves[i] = rim(plan, area, shape->gaps[i]);
        if (shape->curve_count == 2 && makes_room(plan, area, shape->gaps[0]) &&
            makes_room(plan, area, shape->gaps[1]) &&
            shape->gaps[0].halves == shape->gaps[1].halves)
            open_crossing(shape);
    }
}
