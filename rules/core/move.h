/* A move as one 64-bit value: a type and up to four small fields. */
#ifndef RULES_CORE_MOVE_H
#define RULES_CORE_MOVE_H

#include <stddef.h>
#include <stdint.h>

#include "rules/core/field.h"

typedef uint64_t move_t;

/* From the lowest bit up, a move holds the low four bits of its type, three fields of 15 bits, one
 * of 14, and the fifth bit of its type. Logs store moves in this form. */
enum {
    MOVE_TYPE_BITS = 4,
    MOVE_FIELD_BITS = 15,
    MAX_MOVE_TYPES = 2 << MOVE_TYPE_BITS,
    MAX_MOVE_FIELDS = 4,
    MOVE_FIELD_MAX = (1 << (MOVE_FIELD_BITS - 1)) - 1, /* its negative is the least value */
};

/* Fields are integers with a range, or choices. The last may be a set of values below 14, or else
 * an `optional` choice. */
struct move_type {
    const char *name;
    const char *about;
    struct field fields[MAX_MOVE_FIELDS + 1];
};

static inline int move_field_bits(int index)
{
    return MOVE_FIELD_BITS - (index == MAX_MOVE_FIELDS - 1);
}

static inline move_t move_part(int index, int value)
{
    move_t bits = (move_t)value & ((1U << move_field_bits(index)) - 1);
    return bits << (MOVE_TYPE_BITS + index * MOVE_FIELD_BITS);
}

/* `type` is an index into the ruleset's move types. Unused fields are 0. */
static inline move_t move_make(int type, int first, int second, int third, int fourth)
{
    return (move_t)(type & 0xf) | (move_t)(type >> MOVE_TYPE_BITS) << 63 | move_part(0, first) |
           move_part(1, second) | move_part(2, third) | move_part(3, fourth);
}

static inline int move_type_of(move_t move)
{
    return (int)((move & 0xf) | move >> 63 << MOVE_TYPE_BITS);
}

static inline int move_field(move_t move, int index)
{
    int above = 64 - MOVE_TYPE_BITS - index * MOVE_FIELD_BITS - move_field_bits(index);
    return (int)((int64_t)(move << above) >> (64 - move_field_bits(index)));
}

static inline move_t move_with(move_t move, int index, int value)
{
    return (move & ~move_part(index, -1)) | move_part(index, value);
}

/* An optional field holds its value plus one, so that a move which leaves it out holds 0 there. */
enum { LEFT_OUT = -1 };

static inline int move_optional_field(move_t move, int index)
{
    return move_field(move, index) - 1;
}

static inline move_t move_with_optional(move_t move, int index, int value)
{
    return move_with(move, index, value + 1);
}

/* These two read and write any field by its declaration. */
static inline int move_value(move_t move, const struct field *fields, int index)
{
    return move_field(move, index) - fields[index].optional;
}

static inline move_t move_with_value(move_t move, const struct field *fields, int index, int value)
{
    return move_with(move, index, value + fields[index].optional);
}

static inline bool move_leaves_out(move_t move, const struct field *fields, int index)
{
    return fields[index].optional && move_field(move, index) == 0;
}

/* Collects moves in the caller's array. It counts every move, but keeps only the first `room` that
 * come after the first `skip`. */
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
