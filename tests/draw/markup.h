/* Questions to an SVG document, or a part of one. */
#ifndef TESTS_DRAW_MARKUP_H
#define TESTS_DRAW_MARKUP_H

#include <stdbool.h>

enum { ID_SIZE = 64 };

/* Copies the next id that `*svg` refers to, by href or url(), and moves past it. */
bool next_reference(const char **svg, char id[ID_SIZE]);

/* Fails unless the tags nest, and each id that is referred to is defined exactly once. */
void require_whole_svg(const char *svg, const char *what);

#endif
