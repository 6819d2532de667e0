/* One tile in a few characters. */
#ifndef API_DRAW_TEXT_STAMP_H
#define API_DRAW_TEXT_STAMP_H

#include "api/draw/text/glyphs.h"

enum { STAMP_WIDTH = 7, STAMP_HEIGHT = 3, STAMP_CELLS = STAMP_WIDTH * STAMP_HEIGHT };

struct stamp {
    char32_t glyphs[STAMP_CELLS];
    int owners[STAMP_CELLS]; /* the segment that each cell shows */
    bool taken[STAMP_CELLS]; /* by a mark or a figure */
};

void stamp_cut(struct stamp *, const struct tile *, int turns, struct key *);

/* Puts a glyph on a free cell of a segment, or of any segment if that is negative. */
void stamp_add(struct stamp *, int segment, char32_t glyph);

/* Marks come after figures, which have the first choice of cells. */
void stamp_add_marks(struct stamp *, const struct tile *, struct key *);

void stamp_press(const struct stamp *, struct page *, int column, int line);

#endif
