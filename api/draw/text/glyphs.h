/* The characters that stand for terrains, marks and figures, and the key to those in use. */
#ifndef API_DRAW_TEXT_GLYPHS_H
#define API_DRAW_TEXT_GLYPHS_H

#include "api/draw/text/page.h"
#include "rules/tiles/tile.h"

enum { MAX_KEY_ENTRIES = 64 };

/* The key under a text board. It starts as all zeros, and gains an entry for each glyph that is
 * used. */
struct key {
    struct key_entry {
        const char *name;
        char32_t glyph;
    } entries[MAX_KEY_ENTRIES];
    int count;
};

/* A name that no table has gets its first letter. */
char32_t terrain_glyph(struct key *, const struct terrain *);
char32_t mark_glyph(struct key *, const char *name);
char32_t piece_glyph(struct key *, const char *name);

/* A stretch of road or river that runs to the sides in a mask. With one side or none, its end. */
char32_t line_glyph(struct key *, const struct terrain *, unsigned sides);

/* Notes a glyph of the caller's own. */
char32_t key_note(struct key *, const char *name, char32_t glyph);

void key_print(const struct key *, struct arena *, struct buffer *out);

#endif
