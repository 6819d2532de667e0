/* Where on the board a kind of tile fits. Rotations that lie alike count once. */
#ifndef RULES_TILES_FIT_H
#define RULES_TILES_FIT_H

#include "rules/core/dice.h"
#include "rules/tiles/board.h"

/* An iterator over the placements where a tile fits. Set `board` and `shape`, and call fit_next()
 * until it returns false. */
struct fit_walk {
    const struct board *board;
    const struct shape *shape;
    int step;
    uint64_t places;
};

bool fit_next(struct fit_walk *, struct placement *);

/* Returns those of 64 places that take a tile with these kinds of edge. */
static inline uint64_t frontier_fits(const struct frontier *frontier, const uint8_t *edges)
{
    return frontier->open &
           ~(frontier->refuses[NORTH][edges[NORTH]] | frontier->refuses[EAST][edges[EAST]] |
             frontier->refuses[SOUTH][edges[SOUTH]] | frontier->refuses[WEST][edges[WEST]]);
}

/* Whether the unturned tile fits one of the first 64 places, as nearly every tile does. */
static inline bool fits_quickly(const struct board *board, const struct shape *shape)
{
    return frontier_fits(board_frontier(board), shape_edges(shape, 0)) != 0;
}

/* fit_at_random() calls the first of these if the board has at most 64 places, and the second if it
 * has more. Both choose among all four rotations. */
struct placement fit_on_small_board(const struct board *, const struct shape *, struct dice *);
struct placement fit_on_large_board(const struct board *, const struct shape *, struct dice *);

/* A uniform choice among the placements, of which there must be one. */
static inline struct placement fit_at_random(const struct board *board, const struct shape *shape,
                                             struct dice *dice)
{
    struct placement at = board->place_count <= 64 ? fit_on_small_board(board, shape, dice)
                                                   : fit_on_large_board(board, shape, dice);

    /* Rotations that lie alike fit alike, so the choice stays uniform. */
    at.turns &= shape->turn_count - 1;
    return at;
}

/* Whether a tile fits at x,y, or else why not. */
bool fit_check(const struct board *, const struct shape *, struct placement, struct refusal *why);

#endif
