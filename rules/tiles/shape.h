/* A kind of tile, worked out once into the form that makes laying it quick. */
#ifndef RULES_TILES_SHAPE_H
#define RULES_TILES_SHAPE_H

#include "rules/tiles/tile.h"

enum { NO_SEGMENT = 0xff, NO_PILE = 0xff, MAX_TERRAINS = 15 };

/* An edge is divided into three lanes, clockwise. A road uses the middle one, and the fields beside
 * it use the halves. */
enum lane { FIRST_HALF, MIDDLE, SECOND_HALF, LANES };

/* Nearly every side of a tile has one of the first two forms. Two such sides with the same profile
 * can be joined without looking at each lane. */
enum rim_form {
    RIM_WHOLE,   /* one segment, in the middle or in both halves */
    RIM_FLANKED, /* a segment in the middle, and one other terrain in both halves */
    RIM_IRREGULAR,
};

/* One side of a kind of tile. */
struct rim {
    uint8_t lanes[LANES]; /* segments, or NO_SEGMENT */
    uint8_t form;
    uint8_t profile; /* the numbers of the terrains in the middle and in the halves */
    uint8_t main;    /* the segment in the middle, or else in the halves */
    uint16_t closed; /* how many openings close when that segment meets its like */
};

struct shape {
    struct rim rims[SIDES];
    const struct tile *tile;
    /* Each side's kind of edge. They are listed twice, so that any rotation is four entries in a
     * row. */
    uint8_t edges[2 * SIDES];
    uint8_t openings[MAX_SEGMENTS]; /* how many lanes or squares a segment waits for */
    uint16_t interior;              /* a bit for each segment that closes, but at no edge */
    uint8_t segment_count;
    uint8_t turn_count; /* turns from 0 up to this one are distinct */
    bool restricted;    /* the game has a rule of its own on where this tile may go */
    uint8_t pile;       /* the pile that such tiles are drawn from, or NO_PILE */
};

/* Gives each terrain of a game a small number. A new list must be all zeros. */
struct terrain_list {
    const struct terrain *terrains[MAX_TERRAINS];
};

struct shape shape_of(const struct tile *, struct terrain_list *);

/* The kinds of edge to the north, east, south and west of the tile so turned. */
static inline const uint8_t *shape_edges(const struct shape *shape, size_t turns)
{
    return shape->edges + SIDES - turns;
}

/* What lies to one side of the tile so turned. */
static inline const struct rim *shape_rim(const struct shape *shape, unsigned turns, unsigned side)
{
    return &shape->rims[(side - turns) % SIDES];
}

#endif
