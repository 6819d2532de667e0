/* Reads users' text a character at a time, and replaces whatever could control a terminal or a
 * parser. */
#ifndef API_DRAW_CHARACTERS_H
#define API_DRAW_CHARACTERS_H

#include <uchar.h>

#include "api/base/buffer.h"

/* Takes one character off a string that has not ended. A control, a change of writing direction or
 * a byte that is not UTF-8 comes out as U+FFFD. */
char32_t character_take(const char **string);

void character_add(struct buffer *, char32_t);
int character_count(const char *string);

#endif
