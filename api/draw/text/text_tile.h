/* One tile, drawn as a small block of characters. */
#ifndef API_DRAW_TEXT_TEXT_TILE_H
#define API_DRAW_TEXT_TEXT_TILE_H

#include "api/draw/text/glyphs.h"

enum {
    TEXT_TILE_WIDTH = 7,
    TEXT_TILE_HEIGHT = 3,
    TEXT_TILE_CELLS = TEXT_TILE_WIDTH * TEXT_TILE_HEIGHT
};

struct text_tile {
    char32_t glyphs[TEXT_TILE_CELLS];
    int owners[TEXT_TILE_CELLS]; /* the segment that each cell shows */
    bool taken[TEXT_TILE_CELLS]; /* by a mark or a figure */
};

void text_tile_draw(struct text_tile *, const struct tile *, int turns, struct key *);

/* Puts a glyph on a free cell of a segment, or of any segment if that is negative. */
void text_tile_add(struct text_tile *, int segment, char32_t glyph);

/* Marks come after figures, which have the first choice of cells. */
void text_tile_add_marks(struct text_tile *, const struct tile *, struct key *);

void text_tile_to_page(const struct text_tile *, struct page *, int column, int line);

#endif
