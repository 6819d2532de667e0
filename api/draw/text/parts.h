/* The parts of board.txt. Each prints nothing if the scene has nothing for it. */
#ifndef API_DRAW_TEXT_PARTS_H
#define API_DRAW_TEXT_PARTS_H

#include "api/draw/scene_lists.h"
#include "api/draw/text/glyphs.h"

/* A wider or taller board is shown this far round the last tile. */
enum { MAX_TEXT_SQUARES = 160 };

void print_map(struct scene_lists *, struct key *, struct buffer *out);
void print_figures(struct scene_lists *, const struct drawing *, struct buffer *out);
void print_rows(struct scene_lists *, const struct drawing *, struct key *, struct buffer *out);

#endif
