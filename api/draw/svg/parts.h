/* The parts of board.svg. Each is drawn from `top` down, and returns where it ends. */
#ifndef API_DRAW_SVG_PARTS_H
#define API_DRAW_SVG_PARTS_H

#include "api/draw/scene_lists.h"
#include "api/draw/svg/canvas.h"

enum { PAGE_WIDTH = 1000, MARGIN = 28, INNER_WIDTH = PAGE_WIDTH - 2 * MARGIN, GAP = 12 };

#define BACKDROP "fill='#23302d'"
#define PANEL "rx='10' fill='#2f403b'"
#define LIGHT "#f6efdd"
#define DIM "#b4c2b6"
#define GOLD "#f3cd6b"

struct picture {
    struct canvas canvas;
    struct scene_lists lists;
    const struct drawing *drawing;
};

/* How many of the page's units a unit of the board takes. */
double map_scale(const struct scene_lists *);

double paint_map(struct picture *, double top);
double paint_rows(struct picture *, double top);

/* How much room a piece beside the board takes, and the piece drawn in that room. */
struct point measure_item(struct picture *, const struct row *, const struct piece *);
void paint_item(struct picture *, const struct row *, const struct piece *, struct point corner);

#endif
