#include "rules/tiles/shape.h"

#include <assert.h>

static uint8_t count_openings(const struct segment *segment)
{
    int lanes = __builtin_popcount(segment->spots & EDGE_SPOTS);

    switch (segment->terrain->closing) {
    case CLOSES_SURROUNDED:
        return 8;
    case CLOSES_FLANKED:
        return 4;
    case CLOSES_NEVER:
        return (uint8_t)(lanes ? lanes : 1);
    default:
        return (uint8_t)lanes;
    }
}

/* From 1 up, or 0 for no segment. */
static int terrain_number(const struct tile *tile, int segment, struct terrain_list *list)
{
    int index = 0;

    if (segment == NO_SEGMENT)
        return 0;
    while (list->terrains[index] && list->terrains[index] != tile->segments[segment].terrain) {
        index++;
        assert(index < MAX_TERRAINS);
    }
    list->terrains[index] = tile->segments[segment].terrain;
    return index + 1;
}

static enum rim_form form_of(const struct rim *rim, const int terrains[LANES])
{
    if (terrains[FIRST_HALF] != terrains[SECOND_HALF])
        return RIM_IRREGULAR;
    if (terrains[MIDDLE])
        return terrains[FIRST_HALF] ? RIM_FLANKED : RIM_WHOLE;
    return terrains[FIRST_HALF] && rim->lanes[FIRST_HALF] == rim->lanes[SECOND_HALF]
               ? RIM_WHOLE
               : RIM_IRREGULAR;
}

static struct rim rim_of(const struct tile *tile, int side, struct terrain_list *list)
{
    const int spots[LANES] = {SPOT_NNW + 2 * side, side, SPOT_NNE + 2 * side};
    int terrains[LANES];
    struct rim rim;

    for (int lane = 0; lane < LANES; lane++) {
        rim.lanes[lane] = (uint8_t)tile_segment_at(tile, 0, spots[lane]);
        terrains[lane] = terrain_number(tile, rim.lanes[lane], list);
    }
    rim.form = form_of(&rim, terrains);
    /* No regular side has the profile 0. */
    rim.profile = rim.form == RIM_IRREGULAR ? 0 : terrains[MIDDLE] << 4 | terrains[FIRST_HALF];
    rim.main = rim.lanes[terrains[MIDDLE] ? MIDDLE : FIRST_HALF];
    rim.closed = terrains[MIDDLE] ? 2 : 4;
    return rim;
}

static void add_side(struct shape *shape, int side, struct terrain_list *list)
{
    const struct terrain *edge = tile_edge(shape->tile, 0, side);

    shape->edges[side] = shape->edges[side + SIDES] = edge ? edge->edge : 0;
    shape->rims[side] = rim_of(shape->tile, side, list);
}

struct shape shape_of(const struct tile *tile, bool restricted, struct terrain_list *list)
{
    struct shape shape = {
        .tile = tile,
        .segment_count = (uint8_t)tile_segment_count(tile),
        .turn_count = (uint8_t)__builtin_popcount(tile_distinct_turns(tile)),
        .restricted = restricted,
    };

    for (int side = 0; side < SIDES; side++)
        add_side(&shape, side, list);
    for (int i = 0; i < shape.segment_count; i++) {
        const struct segment *segment = &tile->segments[i];

        shape.openings[i] = count_openings(segment);
        if (segment->terrain->closing != CLOSES_NEVER && !(segment->spots & EDGE_SPOTS))
            shape.inland |= 1U << i;
    }
    return shape;
}
