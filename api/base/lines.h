/* Reads lines of a limited length from a file descriptor. Taking a line never waits, so the caller
 * decides what to do before it does. */
#ifndef API_BASE_LINES_H
#define API_BASE_LINES_H

#include "api/base/buffer.h"

/* Starts as {.fd = …, .longest = …}, and ends with lines_free(). */
struct lines {
    int fd;
    size_t longest; /* in bytes, without the line feed */

    struct buffer read;
    size_t taken, searched; /* offsets in `read` */
    bool skipping;          /* the rest of a line that was too long is still to come */
    bool ended;
};

enum line_status {
    LINE_READ,
    LINE_TOO_LONG, /* said once for such a line, whose bytes are then dropped */
    LINE_PENDING,  /* call lines_fill() */
    LINES_ENDED,
};

/* The line lasts until the next lines_fill(). The input's last line needs no line feed. */
enum line_status lines_take(struct lines *, const char **line, size_t *length);

/* Reads once, and so waits if the descriptor does. An error counts as the end of the input. */
void lines_fill(struct lines *);

void lines_free(struct lines *);

#endif
