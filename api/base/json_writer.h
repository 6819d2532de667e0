/* The writer that gives JSON. Its output is always valid UTF-8: a broken byte becomes U+FFFD. */
#ifndef API_BASE_JSON_WRITER_H
#define API_BASE_JSON_WRITER_H

#include "api/base/buffer.h"
#include "rules/core/writer.h"

struct json_writer {
    struct writer writer;
    struct buffer *out;
    bool after_value; /* a comma is due */
};

/* Starts a document at the end of `out`. Keys are escaped like any string. */
struct writer *json_writer_start(struct json_writer *, struct buffer *out);

/* The rest take only a writer that json_writer_start gave. */

/* Splices in text that is JSON already, such as a stored list of events. */
void write_json(struct writer *, const char *key, const char *json, size_t length);

void write_moment(struct writer *, const char *key, int64_t timestamp); /* 0 gives null */
void write_hex(struct writer *, const char *key, const void *bytes, size_t count);
void write_real(struct writer *, const char *key, double); /* to three decimal places */
void write_count_or_null(struct writer *, const char *key, int64_t count); /* 0 gives null */
void write_halves(struct writer *, const char *key, int64_t halves);       /* 3 gives 1.5 */

#endif
