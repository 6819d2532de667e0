/* Declarations of named values. One declaration gives an option, a move, an event or a state its
 * parser, its text form and its schema. */
#ifndef RULES_CORE_FIELD_H
#define RULES_CORE_FIELD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "rules/core/refusal.h"
#include "rules/core/writer.h"

enum { FIELD_SET_MEMBERS = 31 };

enum field_kind { FIELD_INTEGER, FIELD_BOOLEAN, FIELD_CHOICE, FIELD_STRING, FIELD_OBJECT };

enum field_shape {
    FIELD_ONE,
    FIELD_SET,   /* distinct values in any order, held as a mask with a bit for each value */
    FIELD_LIST,  /* values in order */
    FIELD_MAP,   /* values under names of the game's own */
    FIELD_LISTS, /* a list of lists of values; here `nullable` applies to each value */
};

struct choice {
    const char *name;
    const char *about; /* may be NULL */
};

/* An array of fields, like one of choices, ends with a NULL name. */
struct field {
    const char *name;
    const char *about;
    enum field_kind kind;
    enum field_shape shape;
    bool optional; /* may be left out */
    bool nullable;
    bool hidden; /* of a move: only the mover sees it until the game is finished */

    int32_t min, max, step; /* of an integer: any value if min == max == 0, any step if 0 */
    int32_t fallback;       /* of an option: its default; a list's is null */
    size_t max_length;      /* of a list option */

    /* A choice's value is its index in `choices`, or else in the names that `choice_name` gives
     * until it returns NULL. */
    const struct choice *choices;
    const char *(*choice_name)(int index);

    const struct field *fields; /* of an object */
};

size_t fields_count(const struct field *fields);

/* The index of the field of this name in any letter case, or -1. */
int fields_find(const struct field *fields, const char *name);

/* The name of a choice's value, or NULL past the last. */
const char *field_choice(const struct field *, int index);

/* These give one value of a field from what a user sent, or refuse with what would be right.
 * A name may also be a number or a boolean as text. */
bool field_from_integer(const struct field *, int64_t number, int32_t *value, struct refusal *why);
bool field_from_name(const struct field *, const char *name, int32_t *value, struct refusal *why);

/* These take one value, or a set's mask. */
bool field_holds(const struct field *, int32_t value);
void field_write(const struct field *, const char *key, int32_t value, struct writer *);

#endif
