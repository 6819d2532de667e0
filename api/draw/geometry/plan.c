#include "api/draw/geometry/planning.h"

bool plan_links(const struct tile_plan *plan, int first, int second)
{
    unsigned grounds[2] = {0, 0};
    int apart = (second - first + HALVES) % HALVES;

    for (int step = 0; step < HALVES; step++) {
        int owner = half_owner(plan->tile, 0, first + step);

        if (owner >= 0 && plan->shapes[owner].form == FORM_GROUND)
            grounds[step < apart] |= 1U << owner;
    }
    return !(grounds[0] & grounds[1]);
}

bool plan_links_segment(const struct tile_plan *plan, int point, int segment)
{
    unsigned sides = segment_sides(&plan->tile->segments[segment]);

    return sides && plan_links(plan, point, 2 * __builtin_ctz(sides) + 1);
}

/* A ground if there is one, else the area that has most neighbours, and of those the smallest. */
static int choose_base(const struct tile_plan *plan)
{
    int best = NO_SEGMENT, most = -SIDES - 1;

    for (int i = 0; i < plan->count; i++) {
        int weight = -__builtin_popcount(segment_sides(&plan->tile->segments[i]));

        if (plan->shapes[i].form == FORM_GROUND)
            return i;
        for (int other = 0; other < plan->count; other++)
            weight += SIDES * segments_border(plan->tile, i, other);
        if (plan->shapes[i].form == FORM_AREA && weight > most) {
            most = weight;
            best = i;
        }
    }
    return best;
}

void plan_tile(struct tile_plan *plan, const struct tile *tile, const struct enclosure *enclosure)
{
    *plan = (struct tile_plan){.tile = tile, .count = tile_segment_count(tile)};
    if (enclosure)
        plan->enclosure = *enclosure;
    for (int i = 0; i < plan->count; i++)
        plan->shapes[i].form = segment_form(tile, i);
    plan->base = choose_base(plan);
    plan_areas(plan);
    plan_lines(plan);
    plan_sites_apart(plan);
}

int shape_run_after(const struct segment_shape *shape, int curve)
{
    struct rim_span gap = shape->gaps[curve], next = shape->gaps[(curve + 1) % shape->curve_count];

    return (next.from - gap.from - gap.halves + 2 * HALVES) % HALVES;
}

int shape_outline(const struct segment_shape *shape, struct point outline[MAX_OUTLINE])
{
    enum { STEPS = 24 };
    int count = 0;

    for (int point = 0; !shape->curve_count && point < HALVES; point += 2)
        outline[count++] = ring_point(point);
    for (int i = 0; i < shape->curve_count; i++) {
        for (int step = 0; step <= STEPS; step++)
            outline[count++] = curve_at(&shape->curves[i], (double)step / STEPS);
        for (int half = 1; half < shape_run_after(shape, i); half++)
            outline[count++] = ring_point(shape->gaps[i].from + shape->gaps[i].halves + half);
    }
    return count;
}
