/* The artwork, found by name. Sprites are SVG round the origin, upright, in a tile's units. */
#ifndef API_DRAW_ART_ART_H
#define API_DRAW_ART_ART_H

#include "api/draw/geometry/plan.h"

/* A sprite may use another by its name, as in href='#oak'. */
struct sprite {
    const char *name;
    double radius; /* the room that it wants */
    const char *svg;
};

struct stroke {
    const char *colour;
    double width;
    const char *more; /* further attributes, or NULL */
};

enum { MAX_STROKES = 6, MAX_SCATTERED = 10 };

/* Sprites strewn over a segment, the first ones first. */
struct scatter {
    const char *sprites[MAX_SCATTERED];
    double spacing; /* as a share of their radii: below 1 they overlap */
    int most;       /* on a whole tile */
};

/* Every name here is a sprite's, and may be NULL. Lists end at the first that is not given. */
struct terrain_art {
    const char *name;
    const char *fill;
    const char *texture; /* laid over the fill, if this terrain is the tile's base */
    struct scatter scatter;
    const char *seam; /* stands across the tile's edges, half on each tile */

    struct stroke strokes[MAX_STROKES]; /* a line's body, or an area's rim on the ground */
    struct stroke face[MAX_STROKES], top[MAX_STROKES]; /* a rim that stands up */
    int rank;         /* where two areas meet, the rim is that of the higher rank */
    const char *post; /* stands along the rim */
    int posts;        /* on the length of a tile's side */

    const char *structures[STRUCTURE_KINDS]; /* a gate is the area's, all others the line's */
    const char *site; /* a site's picture, drawn for the radius of its sprite */
    bool flat;        /* the site lies on the ground, and its marks lie on it */
};

/* A picture several tiles large, of which a tile with the look NAME_COLUMN_ROW shows a part. */
struct mural {
    const char *name; /* its sprite's too */
    const char *like; /* the terrain whose gates it has */
    struct enclosure enclosure;
};

struct seat_art {
    const char *colour, *ink, *emblem;
};

/* NULL if there is none. */
const struct sprite *sprite_find(const char *name);

/* The sprite called FAMILY-NAME, such as "mark-pennant", or NULL. */
const struct sprite *sprite_of(const char *family, const char *name);

/* An unknown terrain gets plain artwork for its form. */
const struct terrain_art *terrain_art_of(const struct terrain *, enum form);
const struct terrain_art *terrain_art_find(const char *name);

/* The mural that a look names, or NULL, and where the tile's corner lies in it. */
const struct mural *mural_of(const char *look, struct point *corner);

struct seat_art seat_art_of(int seat);

/* `suit` may be NULL. */
const char *suit_colour(const char *suit);

/* One style of artwork. Each list ends with a NULL name, and may be NULL. */
struct art_book {
    const struct sprite *sprites;
    const struct terrain_art *terrains;
    const struct mural *murals;
};

extern const struct art_book *const art_books[]; /* ends with NULL */

#endif
