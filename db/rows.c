#include "db/rows.h"

#include <string.h>

#include "db/wire.h"

bool rows_next(struct rows *rows)
{
    if (rows->at + 1 >= rows->count)
        return false;
    rows->at++;
    return true;
}

bool row_is_null(const struct rows *rows, int column)
{
    return PQgetisnull(rows->result, rows->first + rows->at, column);
}

struct db_slice row_bytes(const struct rows *rows, int column)
{
    if (row_is_null(rows, column))
        return (struct db_slice){0};
    return (struct db_slice){PQgetvalue(rows->result, rows->first + rows->at, column),
                             (size_t)PQgetlength(rows->result, rows->first + rows->at, column)};
}

int64_t row_int(const struct rows *rows, int column)
{
    struct db_slice value = row_bytes(rows, column);

    return wire_number(value.bytes, (int)value.length);
}

double row_real(const struct rows *rows, int column)
{
    int64_t bits = row_int(rows, column);
    double real;

    memcpy(&real, &bits, sizeof real);
    return real;
}

bool row_bool(const struct rows *rows, int column)
{
    return row_int(rows, column) != 0;
}

int64_t row_time(const struct rows *rows, int column)
{
    if (row_is_null(rows, column))
        return 0;

    int64_t stored = row_int(rows, column);

    return stored > INT64_MAX - WIRE_EPOCH ? INT64_MAX : stored + WIRE_EPOCH; /* 'infinity' */
}

const char *row_text(const struct rows *rows, int column)
{
    return row_bytes(rows, column).bytes;
}
