#include "api/draw/text/page.h"

struct page page_blank(struct arena *arena, int width, int height)
{
    size_t count = (size_t)width * (size_t)height;

    return (struct page){arena_array(arena, count, sizeof(char32_t)), width, height};
}

void page_put(struct page *page, int column, int line, char32_t c)
{
    if (column >= 0 && column < page->width && line >= 0 && line < page->height)
        page->cells[line * page->width + column] = c;
}

void page_write(struct page *page, int column, int line, const char *utf8)
{
    while (*utf8)
        page_put(page, column++, line, character_take(&utf8));
}

void page_centre(struct page *page, int column, int line, int width, const char *utf8)
{
    page_write(page, column + (width - character_count(utf8)) / 2, line, utf8);
}

void page_print(const struct page *page, struct buffer *out)
{
    const char32_t *cell = page->cells;

    for (int line = 0; line < page->height; line++) {
        for (int column = 0; column < page->width; column++, cell++)
            character_add(out, *cell ? *cell : ' ');
        print_line_end(out);
    }
}

void print_plain(struct buffer *out, const char *utf8, int width)
{
    for (; *utf8; width--)
        character_add(out, character_take(&utf8));
    for (; width > 0; width--)
        character_add(out, ' ');
}

void print_line_end(struct buffer *out)
{
    while (out->length && out->bytes[out->length - 1] == ' ')
        out->length--;
    character_add(out, '\n');
}
