#include "db/value.h"

#include <string.h>

struct db_value db_bool(bool value)
{
    return (struct db_value){.type = DB_BOOL, .number = value};
}

struct db_value db_int(int64_t value)
{
    return (struct db_value){.type = DB_INT, .number = value};
}

struct db_value db_id(int64_t id)
{
    return id ? db_int(id) : db_null(DB_INT);
}

struct db_value db_time(int64_t timestamp)
{
    return (struct db_value){.type = DB_TIME, .is_null = !timestamp, .number = timestamp};
}

struct db_value db_text(const char *text)
{
    if (!text)
        return db_null(DB_TEXT);
    return (struct db_value){.type = DB_TEXT, .data = text, .length = strlen(text)};
}

struct db_value db_bytes(const void *bytes, size_t length)
{
    return (struct db_value){.type = DB_BYTES, .is_null = !bytes, .data = bytes, .length = length};
}

struct db_value db_null(enum db_type type)
{
    return (struct db_value){.type = type, .is_null = true};
}

static struct db_value array_of(enum db_type type, const void *items, size_t count)
{
    return (struct db_value){.type = type, .is_array = true, .data = items, .length = count};
}

struct db_value db_bools(const bool *items, size_t count)
{
    return array_of(DB_BOOL, items, count);
}

struct db_value db_ints(const int64_t *items, size_t count)
{
    return array_of(DB_INT, items, count);
}

struct db_value db_reals(const double *items, size_t count)
{
    return array_of(DB_REAL, items, count);
}

struct db_value db_texts(const char *const *items, size_t count)
{
    return array_of(DB_TEXT, (const void *)items, count);
}
