/* What the steps of decorating a tile share, which is mostly a map of the room that is still free.
 */
#ifndef API_DRAW_DECORATION_H
#define API_DRAW_DECORATION_H

#include "api/draw/geometry/grid.h"
#include "api/draw/layout.h"

struct decoration {
    struct layout *layout;
    const struct tile_plan *plan;
    struct plan_grid grid;
    float free[CELLS]; /* units to the nearest thing that must stay in sight */
};

/* Adds a prop if there is a sprite and room in the list. A scale of 0 is full size. */
void decoration_add(struct decoration *, struct prop);

/* Adds what is only decoration: posts along rims, and each terrain's trees, houses and the like. */
void add_scenery(struct decoration *);

#endif
