/* A move as one 64-bit value: a type and up to four small fields. */
#ifndef RULES_CORE_MOVE_H
#define RULES_CORE_MOVE_H

#include <stddef.h>
#include <stdint.h>

#include "rules/core/field.h"

typedef uint64_t move_t;

enum {
    MOVE_TYPE_BITS = 4,
    MOVE_FIELD_BITS = 15,
    MAX_MOVE_TYPES = 1 << MOVE_TYPE_BITS,
    MAX_MOVE_FIELDS = 4,
    MOVE_FIELD_MAX = (1 << (MOVE_FIELD_BITS - 1)) - 1, /* and its negative is the least */
};

/* Fields are integers with a range, or choices. The last may be a set of values below 14. */
struct move_type {
    const char *name;
    const char *about;
    struct field fields[MAX_MOVE_FIELDS + 1];
};

static inline move_t move_part(int index, int value)
{
    move_t bits = (move_t)value & ((1U << MOVE_FIELD_BITS) - 1);
    return bits << (MOVE_TYPE_BITS + index * MOVE_FIELD_BITS);
}

/* `type` is an index into the ruleset's move types. Unused fields are 0. */
static inline move_t move_make(int type, int first, int second, int third, int fourth)
{
    return (move_t)type | move_part(0, first) | move_part(1, second) | move_part(2, third) |
           move_part(3, fourth);
}

static inline int move_type_of(move_t move)
{
    return (int)(move & (MAX_MOVE_TYPES - 1));
}

static inline int move_field(move_t move, int index)
{
    int above = 64 - MOVE_TYPE_BITS - (index + 1) * MOVE_FIELD_BITS;
    return (int)((int64_t)(move << above) >> (64 - MOVE_FIELD_BITS));
}

static inline move_t move_with(move_t move, int index, int value)
{
    return (move & ~move_part(index, -1)) | move_part(index, value);
}

/* Collects moves into the caller's room, past the first `skip`, and counts them all. */
struct move_list {
    move_t *moves;
    size_t room, count, skip;
};

static inline void move_list_add(struct move_list *list, move_t move)
{
    size_t index = list->count++ - list->skip;

    if (index < list->room)
        list->moves[index] = move;
}

#endif
