/* UTF-8, checked strictly: no overlong forms, no surrogates, nothing past U+10FFFF. */
#ifndef API_BASE_UTF8_H
#define API_BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

/* The size of the character that starts `bytes`, or 0 if none does within `length`. */
size_t utf8_size(const char *bytes, size_t length);

/* How many bytes from the start are well formed. */
size_t utf8_valid_length(const char *bytes, size_t length);

/* The number of characters in a well-formed string. */
size_t utf8_count(const char *string);

/* Finds the part of a well-formed string that lies between the white space at its ends. That
 * includes the no-break and zero-width spaces which come along when text is copied. */
const char *utf8_trim(const char *string, size_t *length);

/* Writes up to 4 bytes, and returns how many. */
size_t utf8_encode(uint32_t code_point, char *out);

#endif
