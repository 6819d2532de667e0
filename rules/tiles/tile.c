#include "rules/tiles/tile.h"

#include <string.h>

const struct choice spot_choices[] = {
    {"N", NULL},   {"E", NULL},   {"S", NULL},   {"W", NULL},   {"NNW", NULL}, {"NNE", NULL},
    {"ENE", NULL}, {"ESE", NULL}, {"SSE", NULL}, {"SSW", NULL}, {"WSW", NULL}, {"WNW", NULL},
    {"C", NULL},   {"I1", NULL},  {"I2", NULL},  {"T", NULL},   {0},
};

const struct choice side_choices[] = {{"N", NULL}, {"E", NULL}, {"S", NULL}, {"W", NULL}, {0}};
const struct choice corner_choices[] = {
    {"NW", NULL}, {"NE", NULL}, {"SE", NULL}, {"SW", NULL}, {0}};

const char *const side_names[SIDES] = {"north", "east", "south", "west"};

int segment_count_mark(const struct segment *segment, const struct mark *mark)
{
    int count = 0;

    for (int i = 0; i < MAX_MARKS; i++)
        count += segment->marks[i] == mark;
    return count;
}

int tile_segment_count(const struct tile *tile)
{
    int count = 0;

    while (count < MAX_SEGMENTS && tile->segments[count].terrain)
        count++;
    return count;
}

static unsigned spot_turned_back(unsigned spot, unsigned turns)
{
    if (spot < SPOT_NNW)
        return (spot - turns) % SIDES;
    return spot < SPOT_C ? SPOT_NNW + (spot - SPOT_NNW - 2 * turns) % (2 * SIDES) : spot;
}

int tile_segment_at(const struct tile *tile, int turns, int spot)
{
    spot_set unturned = spot_only(spot_turned_back(spot, turns));

    for (int i = 0; i < MAX_SEGMENTS; i++)
        if (tile->segments[i].spots & unturned)
            return i;
    return -1;
}

const struct terrain *tile_edge(const struct tile *tile, int turns, int side)
{
    int segment = tile_segment_at(tile, turns, side);

    if (segment < 0)
        segment = tile_segment_at(tile, turns, SPOT_NNW + 2 * side);
    if (segment < 0)
        segment = tile_segment_at(tile, turns, SPOT_NNE + 2 * side);
    return segment < 0 ? NULL : tile->segments[segment].terrain;
}

/* The edges that a segment reaches or, for one inside the tile, the edges of what it borders. */
static spot_set outline(const struct tile *tile, const struct segment *segment, bool *inside)
{
    spot_set spots = segment->spots & EDGE_SPOTS;

    *inside = !spots;
    for (int i = 0; *inside && i < MAX_SEGMENTS && tile->segments[i].terrain; i++) {
        const struct segment *other = &tile->segments[i];

        if (other->spots & segment->borders || other->borders & segment->spots)
            spots |= other->spots & EDGE_SPOTS;
    }
    return spots;
}

/* Whether some segment of the unturned tile is just what `segment` becomes when it is turned. */
static bool has_twin(const struct tile *tile, const struct segment *segment, int turns)
{
    bool inside;
    spot_set turned = spots_turned(outline(tile, segment, &inside), turns);

    for (int i = 0; i < MAX_SEGMENTS && tile->segments[i].terrain; i++) {
        const struct segment *twin = &tile->segments[i];
        bool twin_inside;

        if (twin->terrain == segment->terrain && outline(tile, twin, &twin_inside) == turned &&
            twin_inside == inside && memcmp(twin->marks, segment->marks, sizeof twin->marks) == 0)
            return true;
    }
    return false;
}

static bool alike_when_turned(const struct tile *tile, int turns)
{
    for (int i = 0; i < MAX_SEGMENTS && tile->segments[i].terrain; i++)
        if (!has_twin(tile, &tile->segments[i], turns))
            return false;
    return true;
}

unsigned tile_distinct_turns(const struct tile *tile)
{
    if (!alike_when_turned(tile, 2))
        return 0xf;
    return alike_when_turned(tile, 1) ? 0x1 : 0x3;
}

int tile_number(const struct tile_set *const *sets, const char *id)
{
    for (int first = 0; *sets; first += (*sets++)->count)
        for (int i = 0; i < (*sets)->count; i++)
            if ((*sets)->tiles[i].id && strcmp((*sets)->tiles[i].id, id) == 0)
                return first + i;
    return -1;
}

const struct tile *tile_numbered(const struct tile_set *const *sets, int number)
{
    for (; *sets; number -= (*sets++)->count)
        if (number < (*sets)->count)
            return &(*sets)->tiles[number];
    return NULL;
}
