/* An SVG document that is being written. It defines each sprite and each tile once, however often
 * they are used. It holds no style sheet and no script, so it shows under any
 * Content-Security-Policy. */
#ifndef API_DRAW_SVG_CANVAS_H
#define API_DRAW_SVG_CANVAS_H

#include "api/base/buffer.h"
#include "api/draw/layout.h"

enum { MAX_SPRITES = 512, MAX_TILE_KINDS = 1024 };

/* Starts as {0}. */
struct canvas {
    struct buffer body, definitions;
    int sprite_count;
    const struct sprite *sprites[MAX_SPRITES];
    struct tile_kind {
        const struct layout *layout;
        const struct tile *tile;
        unsigned turns; /* a bit for each that is defined */
    } tiles[MAX_TILE_KINDS];
};

enum align { ALIGN_START, ALIGN_MIDDLE, ALIGN_END };

struct text_style {
    int size;
    const char *colour;
    enum align align;
    bool bold;
    double room; /* longer text is cut short; 0 for no limit */
};

/* Has the document define a sprite, and all that it uses. Returns its id. */
const char *canvas_need(struct canvas *, const struct sprite *);

/* These add to the body. Text stands on a baseline through `at`. */
void canvas_sprite(struct canvas *, const char *name, struct point, double scale);
void canvas_text(struct canvas *, struct point at, struct text_style, const char *utf8);
void canvas_box(struct canvas *, struct point corner, struct point size, const char *attributes);
void canvas_tile(struct canvas *, const struct tile *, int turns, struct point corner);

/* A piece in a seat's colour, with the seat's emblem. */
void canvas_piece(struct canvas *, const char *name, int seat, struct point, double scale);

/* Writes the document, `zoom` pixels to a unit, and frees the canvas. */
void canvas_finish(struct canvas *, struct point size, double zoom, const char *title,
                   struct buffer *out);

/* About how wide a text comes out. Fonts differ, so this errs on the wide side. */
double text_width(const char *utf8, int size);

/* Adds a use of a sprite, with its tag left open for more attributes. */
void svg_open_use(struct buffer *, const char *id, struct point, double scale, double degrees);
void svg_add_initial(struct buffer *, struct point, const char *name);

#endif
