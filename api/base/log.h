/* The log: one JSON object a line, on standard error. No secret belongs in it. */
#ifndef API_BASE_LOG_H
#define API_BASE_LOG_H

#include "api/base/json_writer.h"

enum log_level { LOG_INFO, LOG_WARNING, LOG_ERROR };

/* Lines below this level are dropped. Set it before any thread starts. */
void log_from(enum log_level);

/* `event` is a stable name such as "job_failed"; the rest becomes the line's `message`. */
void log_event(enum log_level, const char *event, const char *format, ...) PRINTF_LIKE(3, 4);

/* A line with fields of its own, which `write` adds. With no memory for it, it is dropped. */
void log_fields(enum log_level, const char *event,
                void (*write)(struct writer *, const void *context), const void *context);

#endif
