/* Reading what a statement returned. Rows, and the text and bytes in them, last until their
 * connection is released. Columns count from 0. */
#ifndef DB_ROWS_H
#define DB_ROWS_H

#include "db/value.h"

struct rows {
    struct pg_result *result;
    int first;       /* where its rows begin in a result that several statements share */
    int count;       /* of rows returned */
    int at;          /* the present row: -1 before the first rows_next */
    int64_t changed; /* rows inserted, updated or deleted */
};

bool rows_next(struct rows *);

/* NULL reads as false, 0 or a null pointer. */
bool row_is_null(const struct rows *, int column);
bool row_bool(const struct rows *, int column);
int64_t row_int(const struct rows *, int column);      /* smallint, integer or bigint */
double row_real(const struct rows *, int column);      /* double precision */
int64_t row_time(const struct rows *, int column);     /* microseconds since 1970 */
const char *row_text(const struct rows *, int column); /* text, an enum or json */
struct db_slice row_bytes(const struct rows *, int column);

#endif
