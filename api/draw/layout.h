/* A tile made ready to draw: its plan, its artwork, its anchors, which are where figures stand, and
 * its props, which are the sprites on it. */
#ifndef API_DRAW_LAYOUT_H
#define API_DRAW_LAYOUT_H

#include "api/draw/art/art.h"

enum { MAX_PROPS = 128 };

/* Props are drawn layer by layer, and within a layer from north to south. */
enum layer { LAYER_FLAT, LAYER_STANDING, LAYER_SIGN };

struct prop {
    const struct sprite *sprite;
    const char *initial_of; /* the name of a mark that has no sprite of its own */
    enum layer layer;
    struct point at;
    struct point way; /* a flat prop's east, which turns with the tile; {0, 0} if it is upright */
    double scale;
};

struct layout {
    struct tile_plan plan;
    const struct terrain_art *arts[MAX_SEGMENTS];
    const struct mural *mural;
    struct point mural_corner;
    struct point anchors[MAX_SEGMENTS], anchor;
    int prop_count;
    struct prop props[MAX_PROPS];
};

/* Worked out once for each tile, which must be a constant, and kept for all threads. */
const struct layout *layout_of(const struct tile *);

/* The anchor of a segment, or the tile's own if there is no such segment. */
struct point layout_anchor(const struct layout *, int segment);

/* The artwork of the rim between an area and what lies beside it. */
const struct terrain_art *layout_rim(const struct layout *, int area);

/* Chooses the anchors and the props of a layout whose plan and artwork are set. */
void layout_decorate(struct layout *);

#endif
