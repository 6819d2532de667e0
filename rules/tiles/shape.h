/* A kind of tile, worked out once into the form in which the board wants it. */
#ifndef RULES_TILES_SHAPE_H
#define RULES_TILES_SHAPE_H

#include "rules/tiles/tile.h"

enum { NO_SEGMENT = 0xff, LANES = 3 };

struct shape {
    const struct tile *tile;
    /* Each side's kind of edge, twice over, so that turning the tile only moves the start. */
    uint8_t edges[2 * SIDES];
    /* The segment at a side's first half, middle and second half, clockwise, or NO_SEGMENT. */
    uint8_t lanes[SIDES][LANES + 1];
    uint8_t openings[MAX_SEGMENTS]; /* how many lanes or squares a segment waits for */
    uint16_t inland;                /* a bit for each segment that closes, but at no edge */
    uint8_t segment_count;
    uint8_t turn_count; /* turns from 0 up to this one are distinct */
    bool restricted;    /* the game has a rule of its own on where this tile may go */
};

struct shape shape_of(const struct tile *, bool restricted);

/* The kinds of edge to the north, east, south and west of the tile so turned. */
static inline const uint8_t *shape_edges(const struct shape *shape, int turns)
{
    return shape->edges + SIDES - turns;
}

#endif
