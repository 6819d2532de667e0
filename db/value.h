/* The values of a statement's parameters. */
#ifndef DB_VALUE_H
#define DB_VALUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum db_type { DB_BOOL, DB_INT, DB_TIME, DB_TEXT, DB_BYTES, DB_REAL };

struct db_value {
    enum db_type type;
    bool is_null, is_array;
    int64_t number;
    const void *data;
    size_t length; /* bytes, or an array's items */
};

struct db_args {
    const struct db_value *values;
    size_t count;
};

#define ARGS(...)                                                                                  \
    ((struct db_args){(const struct db_value[]){__VA_ARGS__},                                      \
                      sizeof((const struct db_value[]){__VA_ARGS__}) / sizeof(struct db_value)})
#define NO_ARGS ((struct db_args){NULL, 0})

struct db_slice {
    const void *bytes;
    size_t length;
};

struct db_value db_bool(bool);
struct db_value db_int(int64_t); /* a bigint, which fits any integer column */
struct db_value db_id(int64_t);  /* the same, with 0 as NULL */
struct db_value
db_time(int64_t timestamp);            /* a timestamptz from microseconds since 1970; 0 is NULL */
struct db_value db_text(const char *); /* NULL is NULL */
struct db_value db_bytes(const void *, size_t length); /* a bytea; NULL is NULL */
struct db_value db_null(enum db_type);

/* Arrays, for unnest() and ANY(). An item is NULL where it would be on its own. */
struct db_value db_bools(const bool *, size_t count);
struct db_value db_ints(const int64_t *, size_t count);
struct db_value db_reals(const double *, size_t count);
struct db_value db_texts(const char *const *, size_t count);

#endif
