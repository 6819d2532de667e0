/* Walking along the edges at which tiles meet empty squares. */
#ifndef RULES_CITY_OUTLINE_H
#define RULES_CITY_OUTLINE_H

#include "rules/city/game.h"

/* The squares that hold tiles, and perhaps one more that is being thought of. */
struct town {
    const struct board *board;
    const struct placement *also;
};

bool town_has_tile(struct town, int x, int y);

/* Whether a tile lies inside this edge, and none beyond it. */
bool outline_has_edge(struct town, struct wall);

/* The edge that follows one of an outline. Tiles that touch at a corner let nothing through. */
struct wall outline_step(struct town, struct wall, enum way);

/* The length of the outline that an edge is on, or 0 if that goes round a hole. */
int outline_outer_length(struct town, struct wall);

/* An edge of the outer outline. There must be a tile. */
struct wall outline_outer_edge(const struct board *);

/* False if a tile here could not part the empty squares round it. */
bool outline_may_split(const struct board *, struct placement);

#endif
