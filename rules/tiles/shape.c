#include "rules/tiles/shape.h"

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

static void add_side(struct shape *shape, int side)
{
    const struct terrain *edge = tile_edge(shape->tile, 0, side);
    const int spots[LANES] = {SPOT_NNW + 2 * side, side, SPOT_NNE + 2 * side};

    shape->edges[side] = shape->edges[side + SIDES] = edge ? edge->edge : 0;
    for (int lane = 0; lane < LANES; lane++)
        shape->lanes[side][lane] = (uint8_t)tile_segment_at(shape->tile, 0, spots[lane]);
}

struct shape shape_of(const struct tile *tile, bool restricted)
{
    struct shape shape = {
        .tile = tile,
        .segment_count = (uint8_t)tile_segment_count(tile),
        .turn_count = (uint8_t)__builtin_popcount(tile_distinct_turns(tile)),
        .restricted = restricted,
    };

    for (int side = 0; side < SIDES; side++)
        add_side(&shape, side);
    for (int i = 0; i < shape.segment_count; i++) {
        const struct segment *segment = &tile->segments[i];

        shape.openings[i] = count_openings(segment);
        if (segment->terrain->closing != CLOSES_NEVER && !(segment->spots & EDGE_SPOTS))
            shape.inland |= 1U << i;
    }
    return shape;
}
