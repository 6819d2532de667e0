#include "api/draw/form.h"

#include <string.h>

unsigned segment_sides(const struct segment *segment)
{
    return segment->spots & ((1U << SIDES) - 1);
}

static bool has_halves(const struct tile *tile, int side)
{
    return tile_segment_at(tile, 0, SPOT_NNW + 2 * side) >= 0 ||
           tile_segment_at(tile, 0, SPOT_NNE + 2 * side) >= 0;
}

static bool leaves_as_line(const struct tile *tile, int segment)
{
    unsigned sides = segment_sides(&tile->segments[segment]);

    return sides && has_halves(tile, __builtin_ctz(sides));
}

bool segments_border(const struct tile *tile, int a, int b)
{
    const struct segment *first = &tile->segments[a], *second = &tile->segments[b];

    return first->borders & second->spots || second->borders & first->spots;
}

/* A segment that reaches no edge is a site if a line runs into it, as a river does into a lake. */
static bool ends_a_line(const struct tile *tile, int segment)
{
    for (int i = 0; i < tile_segment_count(tile); i++)
        if (leaves_as_line(tile, i) && segments_border(tile, i, segment))
            return true;
    return false;
}

enum form segment_form(const struct tile *tile, int segment)
{
    spot_set spots = tile->segments[segment].spots;

    if (segment_sides(&tile->segments[segment]))
        return leaves_as_line(tile, segment) ? FORM_LINE : FORM_AREA;
    if (spots & (spot_only(SPOT_C) - 1))
        return FORM_GROUND;
    return spots & (spot_only(SPOT_C) | spot_only(SPOT_T)) || ends_a_line(tile, segment)
               ? FORM_SITE
               : FORM_GROUND;
}

bool segment_stands_apart(const struct tile *tile, int segment)
{
    const struct segment *own = &tile->segments[segment];

    return own->spots & spot_only(SPOT_T) || strcmp(terrain_look(own->terrain), "garden") == 0;
}

int half_owner(const struct tile *tile, int turns, int half)
{
    int wrapped = (half + HALVES) % HALVES;
    int owner = tile_segment_at(tile, turns, SPOT_NNW + wrapped);

    if (owner >= 0)
        return owner;
    owner = tile_segment_at(tile, turns, wrapped / 2);
    return owner >= 0 && segment_form(tile, owner) == FORM_AREA ? owner : NO_SEGMENT;
}

int line_at(const struct tile *tile, int turns, int side)
{
    int segment = tile_segment_at(tile, turns, side);

    return segment >= 0 && segment_form(tile, segment) == FORM_LINE ? segment : NO_SEGMENT;
}

const char *terrain_look(const struct terrain *terrain)
{
    return terrain->look ? terrain->look : terrain->name;
}
