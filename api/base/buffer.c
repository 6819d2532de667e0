#include "api/base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/memory.h"

enum { FIRST_SIZE = 512, LEAST_TO_GIVE_BACK = 4096 };

char *buffer_room(struct buffer *buffer, size_t count)
{
    if (!buffer->bytes || buffer->size - buffer->length < count) {
        size_t needed = buffer->length + count;
        size_t doubled = buffer->size ? 2 * buffer->size : FIRST_SIZE;
        size_t size = doubled > needed ? doubled : needed;

        buffer->bytes = must_realloc(buffer->bytes, size);
        buffer->size = size;
    }
    return buffer->bytes + buffer->length;
}

void buffer_add(struct buffer *buffer, const void *bytes, size_t count)
{
    if (count == 0)
        return;
    memcpy(buffer_room(buffer, count), bytes, count);
    buffer->length += count;
}

void buffer_add_string(struct buffer *buffer, const char *string)
{
    buffer_add(buffer, string, strlen(string));
}

void buffer_format(struct buffer *buffer, const char *format, ...)
{
    for (size_t needed = 1;;) {
        char *end = buffer_room(buffer, needed);
        size_t room = buffer->size - buffer->length;
        va_list arguments;

        va_start(arguments, format);
        int length = vsnprintf(end, room, format, arguments);
        va_end(arguments);

        if (length < 0)
            return;
        if ((size_t)length < room) {
            buffer->length += (size_t)length;
            return;
        }
        needed = (size_t)length + 1;
    }
}

const char *buffer_string(struct buffer *buffer)
{
    *buffer_room(buffer, 1) = '\0';
    return buffer->bytes;
}

/* glibc keeps a small piece that is given back in the thread's cache, where it stops its
 * neighbours from joining up again. A server's heap would grow to three times its size. */
void buffer_shrink(struct buffer *buffer)
{
    if (buffer->length == 0 || buffer->size - buffer->length < LEAST_TO_GIVE_BACK)
        return;
    buffer->bytes = must_realloc(buffer->bytes, buffer->length);
    buffer->size = buffer->length;
}

const char *buffer_move_to_arena(struct buffer *buffer, struct arena *arena)
{
    const char *text = arena_copy(arena, buffer_string(buffer), buffer->length);

    buffer_free(buffer);
    return text;
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}
