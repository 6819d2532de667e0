/* A grid of characters to draw on, and plain text that is safe to show in a terminal. */
#ifndef API_DRAW_TEXT_PAGE_H
#define API_DRAW_TEXT_PAGE_H

#include "api/base/arena.h"
#include "api/draw/characters.h"

struct page {
    char32_t *cells;
    int width, height;
};

struct page page_blank(struct arena *, int width, int height);

/* What falls outside the page is dropped. */
void page_put(struct page *, int column, int line, char32_t);
void page_write(struct page *, int column, int line, const char *utf8);
void page_centre(struct page *, int column, int line, int width, const char *utf8);

/* Adds the page's lines, without their trailing spaces. */
void page_print(const struct page *, struct buffer *out);

/* Adds a string with its control characters made harmless, and spaces up to `width`. */
void print_plain(struct buffer *out, const char *utf8, int width);

/* Ends a line, without its trailing spaces. */
void print_line_end(struct buffer *out);

#endif
