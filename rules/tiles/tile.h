/* What is printed on a tile: segments of terrain, the spots that they reach, and their marks. */
#ifndef RULES_TILES_TILE_H
#define RULES_TILES_TILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "rules/core/field.h"

enum { MAX_SEGMENTS = 10, MAX_MARKS = 3, MAX_TILE_MARKS = 2 };

enum side { NORTH, EAST, SOUTH, WEST, SIDES };

/* The points of a tile that a segment can reach: the middles of the edges, the half-edges
 * clockwise, and the inside. Moves name a segment by the first of its spots. */
enum spot {
    SPOT_N,
    SPOT_E,
    SPOT_S,
    SPOT_W,
    SPOT_NNW,
    SPOT_NNE,
    SPOT_ENE,
    SPOT_ESE,
    SPOT_SSE,
    SPOT_SSW,
    SPOT_WSW,
    SPOT_WNW,
    SPOT_C,
    SPOT_I1,
    SPOT_I2,
    SPOT_T,
    SPOTS
};

typedef uint32_t spot_set;

enum { EDGE_SPOTS = (1 << SPOT_C) - 1 };

/* When a feature of some terrain is complete. */
enum closing {
    CLOSES_NEVER,
    CLOSES_AT_EDGES,   /* when none of its edges is open */
    CLOSES_SURROUNDED, /* when the eight squares round it hold tiles */
    CLOSES_FLANKED,    /* when the four squares beside it hold tiles */
};

enum { EDGE_KINDS = 8 };

struct terrain {
    const char *name;
    const char *look; /* which artwork draws it, if not the one of its name */
    enum closing closing;
    /* Touching edges must be of one kind, below EDGE_KINDS. Terrains that share a kind may meet,
     * and then each ends there. */
    uint8_t edge;
    bool is_water;   /* no figure stands on it */
    bool never_pays; /* a figure may stand on it, but it is no feature that scores */
};

/* How many squares round it a terrain needs tiles on, to be complete. It is 0 for most. */
static inline int terrain_squares_needed(const struct terrain *terrain)
{
    if (terrain->closing == CLOSES_SURROUNDED)
        return 8;
    return terrain->closing == CLOSES_FLANKED ? SIDES : 0;
}

/* A sign on a segment or a tile. Marks are told apart by address. */
struct mark {
    const char *name;
};

struct segment {
    const struct terrain *terrain;
    spot_set spots;
    spot_set borders; /* a spot of each segment of the tile that this one borders, if that counts */
    const struct mark *marks[MAX_MARKS];
};

struct tile {
    const char *id;
    int count;
    struct segment segments[MAX_SEGMENTS];    /* unrotated; a NULL terrain ends them */
    const struct mark *marks[MAX_TILE_MARKS]; /* of the tile as a whole */
    const char *look;                         /* artwork that the segments do not imply */
};

struct tile_set {
    const char *name;
    const struct tile *tiles;
    int count;
};

extern const struct choice spot_choices[]; /* the spots' names */
/* The sides as moves name them, and the corner at which each begins, going clockwise. */
extern const struct choice side_choices[], corner_choices[];
extern const char *const side_names[SIDES];

static inline spot_set spot_only(int spot)
{
    return (spot_set)(1U << spot);
}

/* Where spots come to lie after some quarter turns clockwise. */
static inline spot_set spots_turned(spot_set spots, int turns)
{
    unsigned edges = spots & 0xfU;
    unsigned halves = spots >> SPOT_NNW & 0xffU;

    edges = (edges * 0x11 << turns >> 4) & 0xf;
    halves = (halves * 0x101 << 2 * turns >> 8) & 0xff;
    return (spot_set)(edges | halves << SPOT_NNW | (spots >> SPOT_C << SPOT_C));
}

/* The spot that names a segment on a tile so turned. */
static inline int segment_spot(const struct segment *segment, int turns)
{
    unsigned edges = segment->spots & 0xfU, halves = segment->spots >> SPOT_NNW & 0xffU;

    /* As spots_turned(), but for the first group of spots only. */
    if (edges)
        return __builtin_ctz(edges * 0x11 << turns >> 4);
    if (halves)
        return SPOT_NNW + __builtin_ctz(halves * 0x101 << 2 * turns >> 8);
    return __builtin_ctz(segment->spots);
}

int segment_count_mark(const struct segment *, const struct mark *);

static inline bool tile_has_mark(const struct tile *tile, const struct mark *mark)
{
    return tile->marks[0] == mark || tile->marks[1] == mark;
}

int tile_segment_count(const struct tile *);

/* The segment that reaches a spot of a tile so turned, or -1. */
int tile_segment_at(const struct tile *, int turns, int spot);

/* The terrain that decides what a side of a tile so turned must match, or NULL if it has none. */
const struct terrain *tile_edge(const struct tile *, int turns, int side);

/* A bit for each number of turns that lays the tile out unlike any smaller number. */
unsigned tile_distinct_turns(const struct tile *);

/* The number of the tile with this id, as tile_numbered() counts, or -1. It passes over tiles that
 * have no id yet. */
int tile_number(const struct tile_set *const *sets, const char *id);

/* Tiles are numbered through a list of sets that ends with NULL. Gives NULL past the last. */
const struct tile *tile_numbered(const struct tile_set *const *sets, int number);

#endif
