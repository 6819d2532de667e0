/* PostgreSQL's binary format, for this folder alone. */
#ifndef DB_WIRE_H
#define DB_WIRE_H

#include <libpq-fe.h>

#include "db/value.h"

/* PostgreSQL counts microseconds from the year 2000. */
#define WIRE_EPOCH INT64_C(946684800000000)

Oid wire_type(const struct db_value *);
Oid wire_array_type(Oid item);

/* Writes a value that is not NULL, and returns its size. With no `out` it only measures. */
size_t wire_encode(const struct db_value *, char *out);

/* These write an array of values that are encoded already, and return where they have ended. An
 * item may be NULL. With no `out` they only measure. */
size_t wire_begin_array(char *out, Oid item, size_t count);
size_t wire_add_item(char *out, size_t at, const char *encoded, int length);

/* Reads a signed number of `size` bytes, the most significant first. */
int64_t wire_number(const char *bytes, int size);

#endif
