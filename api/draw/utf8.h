/* Users' text, character by character, with nothing in it that could steer a terminal or a parser.
 */
#ifndef API_DRAW_UTF8_H
#define API_DRAW_UTF8_H

#include <uchar.h>

#include "api/base/buffer.h"

/* Takes one character off a string that has not ended. A control, a change of writing direction or
 * a broken sequence comes out as U+FFFD. */
char32_t utf8_take(const char **string);

void utf8_add(struct buffer *, char32_t);
int utf8_length(const char *string);

#endif
