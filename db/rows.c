#include "db/rows.h"

#include <string.h>

#include "db/wire.h"

enum { ARRAY_HEADER_SIZE = 20 }; /* with one dimension; an empty array has none, and is shorter */

bool rows_next(struct rows *rows)
{
    if (rows->at + 1 >= rows->count)
        return false;
    rows->at++;
    return true;
}

bool row_is_null(const struct rows *rows, int column)
{
    return PQgetisnull(rows->result, rows->at, column);
}

struct db_slice row_bytes(const struct rows *rows, int column)
{
    if (row_is_null(rows, column))
        return (struct db_slice){0};
    return (struct db_slice){PQgetvalue(rows->result, rows->at, column),
                             (size_t)PQgetlength(rows->result, rows->at, column)};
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

struct items {
    struct db_slice array;
    size_t at;
};

static bool next_item(struct items *items, struct db_slice *item)
{
    if (items->at + 4 > items->array.length)
        return false;

    const char *start = (const char *)items->array.bytes + items->at;
    int64_t length = wire_number(start, 4);

    *item = length < 0 ? (struct db_slice){0} : (struct db_slice){start + 4, (size_t)length};
    items->at += 4 + item->length;
    return items->at <= items->array.length;
}

size_t row_ints(const struct rows *rows, int column, int64_t *numbers, size_t room)
{
    struct items items = {row_bytes(rows, column), ARRAY_HEADER_SIZE};
    struct db_slice item;
    size_t count = 0;

    while (count < room && next_item(&items, &item))
        numbers[count++] = wire_number(item.bytes, (int)item.length);
    return count;
}
