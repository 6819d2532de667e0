/* An interface for writing objects and lists, so that the rules need not know JSON. `key` is NULL
 * for the items of a list. */
#ifndef RULES_CORE_WRITER_H
#define RULES_CORE_WRITER_H

#include <stdbool.h>
#include <stdint.h>

#include "rules/core/seats.h"

struct writer;

struct writer_format {
    void (*open_object)(struct writer *, const char *key);
    void (*close_object)(struct writer *);
    void (*open_list)(struct writer *, const char *key);
    void (*close_list)(struct writer *);
    void (*integer)(struct writer *, const char *key, int64_t);
    void (*boolean)(struct writer *, const char *key, bool);
    void (*string)(struct writer *, const char *key, const char *); /* NULL gives null */
};

/* The first member of whatever implements a format. */
struct writer {
    const struct writer_format *format;
};

static inline void open_object(struct writer *out, const char *key)
{
    out->format->open_object(out, key);
}

static inline void close_object(struct writer *out)
{
    out->format->close_object(out);
}

static inline void open_list(struct writer *out, const char *key)
{
    out->format->open_list(out, key);
}

static inline void close_list(struct writer *out)
{
    out->format->close_list(out);
}

static inline void write_integer(struct writer *out, const char *key, int64_t value)
{
    out->format->integer(out, key, value);
}

static inline void write_boolean(struct writer *out, const char *key, bool value)
{
    out->format->boolean(out, key, value);
}

static inline void write_string(struct writer *out, const char *key, const char *value)
{
    out->format->string(out, key, value);
}

static inline void write_null(struct writer *out, const char *key)
{
    out->format->string(out, key, (const char *)0);
}

/* A seat's number, or null for NOBODY. */
static inline void write_seat(struct writer *out, const char *key, int seat)
{
    if (seat < 0)
        write_null(out, key);
    else
        write_integer(out, key, seat);
}

#endif
