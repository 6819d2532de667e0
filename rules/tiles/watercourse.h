/*
 * Water that is laid from its source downstream. Each tile continues exactly one open end, so
 * branches never join, and no branch turns the same way twice in a row. The board alone tells where
 * the ends are and how the water flows, since an older tile always lies upstream.
 */
#ifndef RULES_TILES_WATERCOURSE_H
#define RULES_TILES_WATERCOURSE_H

#include "rules/tiles/board.h"

/* A bit for each side of an unrotated tile that the water reaches. */
unsigned water_sides(const struct tile *, const struct terrain *water);

/* Judges a tile at a place where its edges fit. A tile without water may go anywhere. */
bool water_may_lay(const struct board *, const struct terrain *water, const struct tile *,
                   struct placement, struct refusal *why);

#endif
