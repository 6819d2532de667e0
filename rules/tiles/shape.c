#include "rules/tiles/shape.h"

#include <assert.h>
#include <string.h>

/* What reaches each edge and half-edge of a tile. */
struct border {
    uint8_t segments[SPOT_C]; /* or NO_SEGMENT */
    uint8_t terrains[SPOT_C]; /* numbered from 1, or 0 */
};

static uint8_t terrain_number(const struct terrain *terrain, struct terrain_list *list)
{
    int index = 0;

    while (list->terrains[index] != terrain && list->terrains[index]) {
        index++;
        assert(index < MAX_TERRAINS);
    }
    list->terrains[index] = terrain;
    return (uint8_t)(index + 1);
}

static void add_segment(struct shape *shape, struct border *border, struct terrain_list *list)
{
    uint8_t index = shape->segment_count++;
    const struct segment *segment = &shape->tile->segments[index];
    uint8_t terrain = terrain_number(segment->terrain, list);
    int squares_needed = terrain_squares_needed(segment->terrain);
    int lanes = 0;

    for (unsigned spots = segment->spots & EDGE_SPOTS; spots; spots &= spots - 1, lanes++) {
        border->segments[__builtin_ctz(spots)] = index;
        border->terrains[__builtin_ctz(spots)] = terrain;
    }
    shape->openings[index] = (uint8_t)(squares_needed ? squares_needed : lanes);
    if (lanes == 0 && segment->terrain->closing == CLOSES_NEVER)
        shape->openings[index] = 1;
    else if (lanes == 0)
        shape->interior |= 1U << index;
}

static struct rim rim_of(const struct border *border, int side)
{
    int first = SPOT_NNW + 2 * side, second = first + 1;
    int middle = border->terrains[side], halves = border->terrains[first];
    struct rim rim = {
        .lanes = {border->segments[first], border->segments[side], border->segments[second]},
        .form = middle && halves ? RIM_FLANKED : RIM_WHOLE,
        .profile = (uint8_t)(middle << 4 | halves),
        .main = border->segments[middle   ? side
                                 : halves ? first
                                          : second],
        .closed = middle ? 2 : 4,
    };

    if (halves != border->terrains[second] ||
        (!middle && (!halves || rim.lanes[FIRST_HALF] != rim.lanes[SECOND_HALF]))) {
        rim.form = RIM_IRREGULAR;
        rim.profile = 0; /* which no regular side has */
    }
    return rim;
}

static uint8_t count_turns(const struct shape *shape)
{
    /* For most tiles the edges alone show that all four rotations differ. */
    if (shape->rims[NORTH].profile != shape->rims[SOUTH].profile ||
        shape->rims[EAST].profile != shape->rims[WEST].profile)
        return SIDES;
    return (uint8_t)__builtin_popcount(tile_distinct_turns(shape->tile));
}

struct shape shape_of(const struct tile *tile, struct terrain_list *list)
{
    struct shape shape = {.tile = tile};
    struct border border = {0};

    memset(border.segments, NO_SEGMENT, sizeof border.segments);
    while (shape.segment_count < MAX_SEGMENTS && tile->segments[shape.segment_count].terrain)
        add_segment(&shape, &border, list);
    for (int side = 0; side < SIDES; side++) {
        struct rim rim = shape.rims[side] = rim_of(&border, side);

        if (rim.main != NO_SEGMENT)
            shape.edges[side] = shape.edges[side + SIDES] = tile->segments[rim.main].terrain->edge;
    }
    shape.turn_count = count_turns(&shape);
    return shape;
}
