/* The log: one JSON object a line, on standard error. No secret belongs in it. */
#ifndef API_BASE_LOG_H
#define API_BASE_LOG_H

#include "api/base/json_writer.h"

enum log_level { LOG_INFO, LOG_WARNING, LOG_ERROR };

/* Lines below this level are dropped. Set it before any thread starts. */
void log_from(enum log_level);

/* `event` is a stable name such as "job_failed"; the rest becomes the line's `message`. */
void log_event(enum log_level, const char *event, const char *format, ...) PRINTF_LIKE(3, 4);

/* A line with fields of its own. Unless log_open returns NULL, write them and call log_close. */
struct log_line {
    struct buffer text;
    struct json_writer json;
};

struct writer *log_open(struct log_line *, enum log_level, const char *event);
void log_close(struct log_line *);

#endif
