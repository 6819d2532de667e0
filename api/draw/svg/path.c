#include "api/draw/svg/path.h"

#include "api/draw/draw.h"
#include "api/draw/layout.h"

enum { INLAND_RADIUS = 14 };

static void add_point(struct buffer *out, const char *command, struct point point)
{
    buffer_format(out, "%s%.3g %.3g", command, round(point.x * 2) / 2, round(point.y * 2) / 2);
}

static void add_curve(struct buffer *out, const char *command, const struct curve *curve)
{
    for (int i = 0; i < CURVE_POINTS; i++)
        add_point(out, i == 0 ? command : i == 1 ? "C" : " ", curve->points[i]);
}

void path_add_curves(struct buffer *out, const struct segment_shape *shape)
{
    for (int i = 0; i < shape->curve_count; i++)
        add_curve(out, "M", &shape->curves[i]);
}

void path_add_area(struct buffer *out, const struct segment_shape *shape)
{
    if (!shape->curve_count)
        buffer_add_string(out, "M0 0H100V100H0");
    for (int i = 0; i < shape->curve_count; i++) {
        int end = shape->gaps[i].from + shape->gaps[i].halves;

        add_curve(out, i ? "L" : "M", &shape->curves[i]);
        for (int point = end + 1; point < end + shape_run_after(shape, i); point++)
            if (point % 2 == 0)
                add_point(out, "L", ring_point(point));
    }
    buffer_add_string(out, "z");
}

static void add_circle(struct buffer *out, struct point centre, double radius)
{
    long r = lround(radius);

    add_point(out, "M", (struct point){centre.x - (double)r, centre.y});
    buffer_format(out, "a%ld %ld 0 1 0 %ld 0a%ld %ld 0 1 0 -%ld 0z", r, r, 2 * r, r, r, 2 * r);
}

/* A ground has no outline of its own, so this approximates one by a fan from its anchor to each of
 * its half-edges. */
static void add_ground(struct buffer *out, const struct layout *layout, int segment)
{
    bool reaches_an_edge = false;

    for (int half = 0; half < HALVES; half++) {
        if (half_owner(layout->plan.tile, 0, half) != segment)
            continue;
        add_point(out, "M", layout->anchors[segment]);
        add_point(out, "L", ring_point(half));
        add_point(out, "L", ring_point(half + 1));
        buffer_add_string(out, "z");
        reaches_an_edge = true;
    }
    if (!reaches_an_edge)
        add_circle(out, layout->anchors[segment], INLAND_RADIUS);
}

bool draw_segment_path(const struct tile *tile, int segment, struct buffer *out)
{
    const struct layout *layout = layout_of(tile);
    const struct segment_shape *shape = &layout->plan.shapes[segment];

    switch (shape->form) {
    case FORM_LINE:
        path_add_curves(out, shape);
        return true;
    case FORM_AREA:
        path_add_area(out, shape);
        break;
    case FORM_SITE:
        add_circle(out, shape->centre, shape->radius);
        break;
    case FORM_GROUND:
        add_ground(out, layout, segment);
        break;
    }
    return false;
}
