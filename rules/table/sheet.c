#include "rules/table/sheet.h"

enum { CELL_SIZE = 48 };

PRINTF_LIKE(3, 0)
static void add_cell(struct scene *scene, bool heading, const char *format, va_list arguments)
{
    char buffer[CELL_SIZE];
    struct text text = text_in(buffer, sizeof buffer);

    text_add_list(&text, format, arguments);
    scene_add(scene, PIECE_CELL, .text = text.chars, .marked = heading);
}

void sheet_heading(struct scene *scene, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add_cell(scene, true, format, arguments);
    va_end(arguments);
}

void sheet_cell(struct scene *scene, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add_cell(scene, false, format, arguments);
    va_end(arguments);
}
