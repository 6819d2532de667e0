/*
 * The tiles on the table, the features that their segments form, and the squares that are open.
 *
 * Laid tiles and their segments are numbered in the order in which they came. A feature is known by
 * one of its segments, its root, which may change when a tile is laid.
 */
#ifndef RULES_TILES_BOARD_H
#define RULES_TILES_BOARD_H

#include "rules/tiles/shape.h"
#include "rules/tiles/space.h"

enum {
    NO_TILE = 0xffff,
    MAX_BOARD_SEGMENTS = 0xffff,
    MAX_COMPLETED = MAX_SEGMENTS + 3 * SIDES + 8,
    AROUND = 8,
};

/* Steps to the squares round one: first the four sides in their order, then the corners. */
extern const struct offset {
    int8_t x, y;
} around[AROUND];

struct placement {
    int16_t x, y;
    int turns;
};

struct laid {
    int16_t x, y;
    uint16_t first; /* the number of its first segment */
    uint8_t kind, turns;
};

/* A laid segment. The segments of one feature form a tree in a union-find forest. */
struct node {
    uint16_t parent;
    uint16_t open; /* at a root: what the feature still waits for; 0 if it is complete */
    uint16_t next; /* round a ring of all the feature's segments */
    uint16_t tile;
};

/* An entry in the hash table of squares. It holds those that have a tile or lie near one. */
struct square {
    uint32_t key;   /* 0 in an unused entry */
    uint16_t index; /* of its place if it is open, of its tile if it is filled */
    uint8_t use;
    uint8_t waiting; /* a bit for each way `around` to a feature that waits for a tile here */
};

/* A square behind a wall keeps its place, but is never open again. Laying a tile beside it then
 * needs no special case. */
enum square_use { SQUARE_EMPTY, SQUARE_OPEN, SQUARE_FILLED, SQUARE_WALLED };

/* Each open square has a number, its place, which is its bit in the sets below. Places are reused,
 * which keeps the sets short. */
union place {
    uint32_t key;       /* of its square */
    uint32_t next_free; /* if it has none */
};

/* The edges that 64 places refuse on each side, as bit sets. Four ORs give all the places that
 * refuse one rotation of a tile. */
struct frontier {
    uint64_t refuses[SIDES][EDGE_KINDS];
    uint64_t open;
    uint64_t unused; /* keeps the next one aligned for vector instructions */
};

struct board {
    size_t shapes, tiles, nodes, figure_counts, squares, places,
        frontier; /* distances to the arrays */
    size_t square_room;
    int tile_count, segment_count, place_count, free_place;
    int completed_count;
    uint16_t completed[MAX_COMPLETED]; /* the features that the last tile completed */
};

/* The most that a board will have to hold. `waiting` counts the segments that wait for tiles on the
 * squares round them, as a cloister does. */
struct board_limits {
    int kinds, tiles, segments;
    int waiting;  /* segments that close by the squares round them */
    int openings; /* tiles that are laid beside no other */
};

/* board_reserve() says where in a state the board's arrays lie. Once the state is zeroed,
 * board_start() fills them in. */
void board_reserve(struct board *, const struct board_limits *, struct space *);
void board_start(struct board *, const struct board_limits *);

/* Lays a tile on an empty square, whether it fits there or not. */
void board_lay(struct board *, int kind, struct placement);

/* Opens 0,0 on a board that starts with no tile. */
void board_open(struct board *);

/* Builds a wall along a side of a tile that has neither a wall nor a neighbour yet. What reaches
 * that side ends there, and no tile goes on the square beyond. Sets `completed` as a tile does. */
void board_wall(struct board *, const struct laid *, int side);

/* The square at x,y, or NULL if it is far from every tile. */
const struct square *board_square(const struct board *, int x, int y);

/* The number of the tile at x,y, or NO_TILE. */
int board_tile_at(const struct board *, int x, int y);

static inline struct shape *board_shapes(const struct board *board)
{
    return space_at(board, board->shapes);
}

static inline struct laid *board_tiles(const struct board *board)
{
    return space_at(board, board->tiles);
}

static inline struct node *board_nodes(const struct board *board)
{
    return space_at(board, board->nodes);
}

/* For each root, how many figures stand on its feature. */
static inline uint16_t *board_figure_counts(const struct board *board)
{
    return space_at(board, board->figure_counts);
}

static inline struct square *board_squares(const struct board *board)
{
    return space_at(board, board->squares);
}

static inline union place *board_places(const struct board *board)
{
    return space_at(board, board->places);
}

static inline struct frontier *board_frontier(const struct board *board)
{
    return space_at(board, board->frontier);
}

/* Packs both coordinates into one word that is never 0. A step to a neighbour is then one addition.
 */
static inline uint32_t square_key(int x, int y)
{
    return ((uint16_t)x | (uint32_t)y << 16) ^ 0x80008000U;
}

static inline struct placement key_placement(uint32_t key, int turns)
{
    key ^= square_key(0, 0);
    return (struct placement){(int16_t)key, (int16_t)(key >> 16), turns};
}

static inline const struct laid *board_last(const struct board *board)
{
    return &board_tiles(board)[board->tile_count - 1];
}

static inline const struct shape *laid_shape(const struct board *board, const struct laid *laid)
{
    return &board_shapes(board)[laid->kind];
}

/* What is printed on a laid tile. */
static inline const struct tile *laid_face(const struct board *board, const struct laid *laid)
{
    return laid_shape(board, laid)->tile;
}

/* One past the number of a laid tile's last segment. */
static inline int laid_end(const struct board *board, const struct laid *laid)
{
    return laid->first + laid_shape(board, laid)->segment_count;
}

/* The next four take the number of a laid segment. They give its tile, what is printed there, its
 * terrain, and the spot that names it. */
static inline const struct laid *segment_tile(const struct board *board, int segment)
{
    return &board_tiles(board)[board_nodes(board)[segment].tile];
}

static inline const struct segment *segment_face(const struct board *board, int segment)
{
    const struct laid *laid = segment_tile(board, segment);
    return &laid_face(board, laid)->segments[segment - laid->first];
}

static inline const struct terrain *segment_terrain(const struct board *board, int segment)
{
    return segment_face(board, segment)->terrain;
}

static inline int segment_name(const struct board *board, int segment)
{
    return segment_spot(segment_face(board, segment), segment_tile(board, segment)->turns);
}

/* Those of 64 places that have a tile beside them on one side. Such a tile makes the place refuse
 * every kind of edge but one, so the first two kinds tell. */
static inline uint64_t frontier_faced(const struct frontier *frontier, int side)
{
    return frontier->refuses[side][0] | frontier->refuses[side][1];
}

#endif
