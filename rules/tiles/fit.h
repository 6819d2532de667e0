/* Where on the board a kind of tile fits. Rotations that lie alike count once. */
#ifndef RULES_TILES_FIT_H
#define RULES_TILES_FIT_H

#include "rules/core/dice.h"
#include "rules/tiles/board.h"

/* Goes through the placements: start with {board, shape}, and call fit_next() until it fails. */
struct fit_walk {
    const struct board *board;
    const struct shape *shape;
    int step;
    uint64_t places;
};

bool fit_next(struct fit_walk *, struct placement *);

bool fits_somewhere(const struct board *, const struct shape *);

/* A uniform choice among the placements, of which there must be one. */
struct placement fit_at_random(const struct board *, const struct shape *, struct dice *);

/* Whether a tile fits at x,y, or else why not. */
bool fit_check(const struct board *, const struct shape *, struct placement, struct refusal *why);

#endif
