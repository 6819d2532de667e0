#include "api/accounts/preferences.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/json_writer.h"

/* jansson writes all numbers with the same count of digits: 15 lose some numbers, and 17 turn 0.1
 * into 0.10000000000000001. This takes the fewest that read back as the same number. */
static void write_exact(struct writer *out, const char *key, json_t *number)
{
    char text[32] = "";

    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        text[json_dumpb(number, text, sizeof text - 1,
                        JSON_ENCODE_ANY | JSON_REAL_PRECISION(digits))] = '\0';
        if (strtod(text, NULL) == json_real_value(number))
            break;
    }
    write_json(out, key, text, strlen(text));
}

/* NOLINTNEXTLINE(misc-no-recursion): the depth of a body's JSON is limited. */
static void write_value(struct writer *out, const char *key, json_t *value)
{
    if (json_is_object(value)) {
        open_object(out, key);
        for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
            write_value(out, json_object_iter_key(at), json_object_iter_value(at));
        close_object(out);
    } else if (json_is_array(value)) {
        open_list(out, key);
        for (size_t i = 0; i < json_array_size(value); i++)
            write_value(out, NULL, json_array_get(value, i));
        close_list(out);
    } else if (json_is_real(value)) {
        write_exact(out, key, value);
    } else if (json_is_integer(value)) {
        write_integer(out, key, json_integer_value(value));
    } else if (json_is_boolean(value)) {
        write_boolean(out, key, json_is_true(value));
    } else {
        write_string(out, key, json_string_value(value));
    }
}

static json_t *merged(const char *stored, json_t *change)
{
    json_t *object = change ? json_loads(stored, 0, NULL) : json_object();

    for (void *at = json_object_iter(change); at; at = json_object_iter_next(change, at)) {
        json_t *value = json_object_iter_value(at);

        if (json_is_null(value))
            json_object_del(object, json_object_iter_key(at));
        else
            json_object_set(object, json_object_iter_key(at), value);
    }
    return object;
}

bool merge_preferences(struct arena *arena, const char **stored, json_t *change,
                       struct problem *problem)
{
    json_t *object = merged(*stored, change);
    struct buffer text = {0};
    struct json_writer json;

    if (!object)
        return fail_at(problem, PROBLEM_CONFLICT, "/preferences",
                       "The stored preferences cannot be read. Send null to clear them.");
    write_value(json_writer_start(&json, &text), NULL, object);
    json_decref(object);
    *stored = arena_copy(arena, text.bytes, text.length);
    buffer_free(&text);
    return strlen(*stored) <= MAX_PREFERENCES_BYTES ||
           fail_at(problem, PROBLEM_INVALID_FIELD, "/preferences",
                   "All preferences together may take %d bytes as JSON. Remove some with null.",
                   MAX_PREFERENCES_BYTES);
}
