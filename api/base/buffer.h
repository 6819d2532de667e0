/* Bytes that grow as they are added to. */
#ifndef API_BASE_BUFFER_H
#define API_BASE_BUFFER_H

#include <stddef.h>

#include "api/base/arena.h"
#include "rules/core/text.h"

/* Starts as {0}. */
struct buffer {
    char *bytes;
    size_t length, size;
};

/* Room for `count` more bytes at the end. The caller adds what it wrote there to `length`. */
char *buffer_room(struct buffer *, size_t count);

void buffer_add(struct buffer *, const void *bytes, size_t count);
void buffer_add_string(struct buffer *, const char *string);
void buffer_format(struct buffer *, const char *format, ...) PRINTF_LIKE(2, 3);

/* The bytes with a NUL after them, until the next change. */
const char *buffer_string(struct buffer *);

/* Gives back the room that is not in use, unless that is less than 4 KiB. */
void buffer_shrink(struct buffer *);

/* Gives the bytes as a string that lies in the arena, and frees the buffer. */
const char *buffer_move_to_arena(struct buffer *, struct arena *);

/* Leaves the buffer empty and ready for use. */
void buffer_free(struct buffer *);

#endif
