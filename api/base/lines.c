#include "api/base/lines.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { READ_SIZE = 64 * 1024 };

/* Where the present line ends, or else where the bytes that were read do. */
static size_t find_end(struct lines *lines)
{
    size_t left = lines->read.length - lines->searched;
    const char *feed = left ? memchr(lines->read.bytes + lines->searched, '\n', left) : NULL;

    lines->searched = feed ? (size_t)(feed - lines->read.bytes) : lines->read.length;
    return lines->searched;
}

/* Moves past the present line, or past as much of it as has come. */
static void drop_line(struct lines *lines)
{
    lines->skipping = find_end(lines) == lines->read.length;
    lines->searched += !lines->skipping;
    lines->taken = lines->searched;
}

enum line_status lines_take(struct lines *lines, const char **line, size_t *length)
{
    if (lines->skipping)
        drop_line(lines);

    size_t start = lines->taken, end = find_end(lines);

    if (end - start > lines->longest) {
        drop_line(lines);
        return LINE_TOO_LONG;
    }
    if (end == lines->read.length && !lines->ended)
        return LINE_PENDING;
    if (start == lines->read.length)
        return LINES_ENDED;
    *line = lines->read.bytes + start;
    *length = end - start;
    drop_line(lines);
    return LINE_READ;
}

void lines_fill(struct lines *lines)
{
    struct buffer *buffer = &lines->read;

    if (lines->taken) {
        buffer->length -= lines->taken;
        memmove(buffer->bytes, buffer->bytes + lines->taken, buffer->length);
        lines->searched -= lines->taken;
        lines->taken = 0;
    }

    ssize_t count = read(lines->fd, buffer_room(buffer, READ_SIZE), READ_SIZE);

    if (count > 0)
        buffer->length += (size_t)count;
    else
        lines->ended = count == 0 || (errno != EINTR && errno != EAGAIN);
}

void lines_free(struct lines *lines)
{
    buffer_free(&lines->read);
}
