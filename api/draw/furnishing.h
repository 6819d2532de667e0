/* What the steps of furnishing a tile share: who has which room. */
#ifndef API_DRAW_FURNISHING_H
#define API_DRAW_FURNISHING_H

#include "api/draw/geometry/survey.h"
#include "api/draw/layout.h"

struct furnishing {
    struct layout *layout;
    const struct plan *plan;
    struct survey survey;
    float free[CELLS]; /* units to the nearest thing that must stay in sight */
};

/* Keeps later things off a disc. */
void furnishing_reserve(struct furnishing *, struct point, double radius);

/* Adds a prop if there is a sprite and room in the list. A scale of 0 is full size. */
void furnishing_add(struct furnishing *, struct prop);

/* Adds what is only there for the eye: posts on rims, and what each terrain has strewn over it. */
void furnish_scenery(struct furnishing *);

#endif
