#include "db/wire.h"

#include <assert.h>
#include <string.h>

static const struct {
    Oid one, array;
} types[] = {
    [DB_BOOL] = {16, 1000}, [DB_INT] = {20, 1016},   [DB_TIME] = {1184, 1185},
    [DB_TEXT] = {25, 1009}, [DB_BYTES] = {17, 1001}, [DB_REAL] = {701, 1022},
};

Oid wire_type(const struct db_value *value)
{
    return value->is_array ? types[value->type].array : types[value->type].one;
}

Oid wire_array_type(Oid item)
{
    size_t type = 0;

    while (types[type].one != item) {
        type++;
        assert(type < sizeof types / sizeof *types);
    }
    return types[type].array;
}

static size_t put_number(char *out, size_t at, int64_t number, size_t size)
{
    for (size_t i = 0; out && i < size; i++)
        out[at + i] = (char)((uint64_t)number >> 8 * (size - 1 - i));
    return at + size;
}

static size_t put_scalar(char *out, size_t at, const struct db_value *value)
{
    switch (value->type) {
    case DB_BOOL:
        return put_number(out, at, value->number, 1);
    case DB_INT:
    case DB_REAL:
        return put_number(out, at, value->number, 8);
    case DB_TIME:
        return put_number(out, at, value->number - WIRE_EPOCH, 8);
    default:
        if (out && value->length)
            memcpy(out + at, value->data, value->length);
        return at + value->length;
    }
}

/* A double travels as its 64 bits, in the order of an integer's. */
static struct db_value real_item(const double *real)
{
    struct db_value item = {.type = DB_REAL};

    memcpy(&item.number, real, sizeof *real);
    return item;
}

static struct db_value array_item(const struct db_value *array, size_t index)
{
    switch (array->type) {
    case DB_BOOL:
        return db_bool(((const bool *)array->data)[index]);
    case DB_INT:
        return db_int(((const int64_t *)array->data)[index]);
    case DB_REAL:
        return real_item((const double *)array->data + index);
    default:
        return db_text(((const char *const *)array->data)[index]);
    }
}

size_t wire_begin_array(char *out, Oid item, size_t count)
{
    size_t at = put_number(out, 0, 1, 4);        /* dimensions */
    at = put_number(out, at, 1, 4);              /* may hold NULLs */
    at = put_number(out, at, item, 4);           /* the items' type */
    at = put_number(out, at, (int64_t)count, 4); /* their number */
    return put_number(out, at, 1, 4);            /* the first index */
}

size_t wire_add_item(char *out, size_t at, const char *encoded, int length)
{
    struct db_value item = db_bytes(encoded, (size_t)length);

    return put_scalar(out, put_number(out, at, encoded ? length : -1, 4), &item);
}

static size_t put_array(char *out, const struct db_value *array)
{
    size_t at = wire_begin_array(out, types[array->type].one, array->length);

    for (size_t i = 0; i < array->length; i++) {
        struct db_value item = array_item(array, i);

        at = put_number(out, at, item.is_null ? -1 : (int64_t)put_scalar(NULL, 0, &item), 4);
        if (!item.is_null)
            at = put_scalar(out, at, &item);
    }
    return at;
}

size_t wire_encode(const struct db_value *value, char *out)
{
    return value->is_array ? put_array(out, value) : put_scalar(out, 0, value);
}

int64_t wire_number(const char *bytes, int size)
{
    uint64_t number = size > 0 && (bytes[0] & 0x80) ? UINT64_MAX : 0;

    for (int i = 0; i < size; i++)
        number = number << 8 | (unsigned char)bytes[i];
    return (int64_t)number;
}
