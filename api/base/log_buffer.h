/* The way of the log's lines to standard error. A busy server writes its ordinary lines many at a
 * time, and a quiet one writes each at once. Lines keep their order and never mix. */
#ifndef API_BASE_LOG_BUFFER_H
#define API_BASE_LOG_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

/* No line waits before the first of these calls, or after the second. */
void log_buffer_open(void);
void log_buffer_close(void);

/* A line that may not wait is written before this returns, after all that were waiting. */
void log_buffer_add(const char *line, size_t length, bool may_wait);

#endif
