#include "api/http/input.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "api/base/time.h"
#include "api/base/utf8.h"

enum { LISTING_SIZE = 200 };

/* Past this a double no longer holds every whole number. */
#define EXACT_LIMIT 9007199254740992.0

/* A value on its way into a field. */
struct reading {
    const struct input *field;
    const char *pointer;
    struct problem *problem;
};

static const char *subject(const char *pointer)
{
    if (!*pointer)
        return "The body";
    return pointer[0] == '/' ? pointer + 1 : pointer;
}

static bool must_be(const struct reading *reading, const char *what)
{
    return fail_at(reading->problem, PROBLEM_INVALID_FIELD, reading->pointer, "%s must be %s.",
                   subject(reading->pointer), what);
}

static bool in_range(const struct input *field, int64_t number)
{
    return (!field->min && !field->max) || (number >= field->min && number <= field->max);
}

static bool check_length(const struct reading *reading, size_t length, const char *unit)
{
    const struct input *field = reading->field;

    return in_range(field, (int64_t)length) ||
           fail_at(reading->problem, PROBLEM_INVALID_FIELD, reading->pointer,
                   "%s must have %" PRId64 " to %" PRId64 " %s, and has %zu.",
                   subject(reading->pointer), field->min, field->max, unit, length);
}

bool input_whole_number(const json_t *value, int64_t *number)
{
    double real = json_real_value(value);

    if (json_is_integer(value))
        *number = json_integer_value(value);
    else if (json_is_real(value) && fabs(real) < EXACT_LIMIT && real == floor(real))
        *number = (int64_t)real;
    else
        return false;
    return true;
}

static bool read_integer(const struct reading *reading, const json_t *value)
{
    const struct input *field = reading->field;
    char wanted[LISTING_SIZE];
    struct text text = text_in(wanted, sizeof wanted);
    int64_t number;

    if (input_whole_number(value, &number) && in_range(field, number)) {
        *field->integer = number;
        return true;
    }
    text_add(&text, "a whole number");
    if (field->max == INT64_MAX)
        text_add(&text, " from %" PRId64 " up", field->min);
    else if (field->min || field->max)
        text_add(&text, " from %" PRId64 " to %" PRId64, field->min, field->max);
    if (json_is_string(value) && reading->pointer[0] == '/')
        text_add(&text, ", without quotes");
    return must_be(reading, wanted);
}

static bool has_control_character(const char *text, bool multiline)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (multiline && strchr("\t\r\n", *at))
            continue;
        if (*at < ' ' || *at == 0x7F || (at[0] == 0xC2 && at[1] < 0xA0))
            return true;
    }
    return false;
}

static bool read_text(const struct reading *reading, const char *text)
{
    if (!text)
        return must_be(reading, "a string");
    if (has_control_character(text, reading->field->multiline))
        return must_be(reading, reading->field->multiline
                                    ? "text with no control characters"
                                    : "one line of text, with no control characters");
    if (!check_length(reading, utf8_count(text), "characters"))
        return false;
    *reading->field->text = text;
    return true;
}

static bool read_choice(const struct reading *reading, const char *name, size_t length, int *index)
{
    const char *const *choices = reading->field->choices;
    char wanted[LISTING_SIZE];
    struct text text = text_in(wanted, sizeof wanted);

    for (int i = 0; name && choices[i]; i++) {
        if (strlen(choices[i]) == length && strncasecmp(choices[i], name, length) == 0) {
            *index = i;
            return true;
        }
    }
    for (int i = 0; choices[i]; i++)
        text_add(&text, "%s\"%s\"", i == 0 ? "" : choices[i + 1] ? ", " : " or ", choices[i]);
    return must_be(reading, wanted);
}

static bool read_set(const struct reading *reading, const char *names)
{
    unsigned set = 0;

    if (!names)
        return must_be(reading, "a string of names with commas between");
    for (names += strspn(names, ", "); *names; names += strspn(names, ", ")) {
        size_t length = strcspn(names, ", ");
        int index = 0;

        if (!read_choice(reading, names, length, &index))
            return false;
        set |= 1U << index;
        names += length;
    }
    *reading->field->set = set;
    return true;
}

static bool read_boolean(const struct reading *reading, const json_t *value)
{
    if (!json_is_boolean(value))
        return must_be(reading, "true or false");
    *reading->field->boolean = json_is_true(value);
    return true;
}

static bool read_json(const struct reading *reading, json_t *value)
{
    const struct input *field = reading->field;

    if (field->object && !json_is_object(value))
        return must_be(reading, "an object");
    if (field->list && !json_is_array(value))
        return must_be(reading, "an array");
    if (field->list && !check_length(reading, json_array_size(value), "items"))
        return false;
    *(field->list ? field->list : field->object ? field->object : field->any) = value;
    return true;
}

/* `text` is the value if that is a string, and lasts as long as the field's variable. */
static bool read_value(const struct reading *reading, json_t *value, const char *text)
{
    const struct input *field = reading->field;

    if (field->presence)
        *field->presence = INPUT_GIVEN;
    if (field->text)
        return read_text(reading, text);
    if (field->integer)
        return read_integer(reading, value);
    if (field->boolean)
        return read_boolean(reading, value);
    if (field->choice)
        return read_choice(reading, text, text ? strlen(text) : 0, field->choice);
    if (field->set)
        return read_set(reading, text);
    if (field->timestamp)
        return (text && time_from_text(text, field->timestamp)) ||
               must_be(reading, "a time such as \"2026-12-25T18:00:00Z\"");
    return read_json(reading, value);
}

static bool read_nothing(const char *pointer, const struct input *field, enum presence presence,
                         struct problem *problem)
{
    if (field->presence)
        *field->presence = presence;
    return !field->required ||
           fail_at(problem, PROBLEM_MISSING_FIELD, pointer, "%s must be given.", subject(pointer));
}

bool input_value(json_t *value, const char *pointer, const struct input *field,
                 struct problem *problem)
{
    if (!value || json_is_null(value))
        return read_nothing(pointer, field, value ? INPUT_NULL : INPUT_ABSENT, problem);
    if (field->trim && json_is_string(value)) {
        size_t length;
        const char *start = utf8_trim(json_string_value(value), &length);

        json_string_setn_nocheck(value, start, length);
    }
    return read_value(&(struct reading){field, pointer, problem}, value, json_string_value(value));
}

bool input_item(json_t *list, const char *pointer, size_t index, const struct input *field,
                struct problem *problem)
{
    char place[PROBLEM_POINTER_SIZE];
    struct text text = text_in(place, sizeof place);
    json_t *value = json_array_get(list, index);

    text_add(&text, "%s/%zu", pointer, index);
    return read_value(&(struct reading){field, place, problem}, value, json_string_value(value));
}

static bool check_known(const char *key, const char *pointer, const struct input *fields,
                        struct problem *problem)
{
    for (const struct input *field = fields; field->name; field++)
        if (same_name(field->name, key))
            return true;

    char place[PROBLEM_POINTER_SIZE], known[LISTING_SIZE];
    struct text text = text_in(known, sizeof known);
    struct nearest nearest = {.typed = key};

    for (const struct input *field = fields; field->name; field++) {
        nearest_offer(&nearest, field->name);
        text_add(&text, "%s%s", field == fields ? "" : ", ", field->name);
    }
    pointer_join(place, pointer, key);
    if (!nearest.name)
        return fail_at(problem, PROBLEM_UNKNOWN_FIELD, place, "There is no field \"%.60s\" here.",
                       key);
    return fail_at(problem, PROBLEM_UNKNOWN_FIELD, place,
                   "There is no field \"%.60s\". Did you mean \"%s\"? The fields are: %s.", key,
                   nearest.name, known);
}

static bool read_member(json_t *object, const char *pointer, const struct input *field,
                        struct problem *problem)
{
    char place[PROBLEM_POINTER_SIZE];
    json_t *found = NULL;

    pointer_join(place, pointer, field->name);
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        if (!same_name(json_object_iter_key(at), field->name))
            continue;
        if (found)
            return fail_at(problem, PROBLEM_INVALID_FIELD, place, "%s is given twice.",
                           subject(place));
        found = json_object_iter_value(at);
    }
    return input_value(found, place, field, problem);
}

bool input_object(json_t *object, const char *pointer, const struct input *fields,
                  struct problem *problem)
{
    if (!json_is_object(object))
        return must_be(&(struct reading){NULL, pointer, problem}, "a JSON object");
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        if (!check_known(json_object_iter_key(at), pointer, fields, problem))
            return false;
    for (const struct input *field = fields; field->name; field++)
        if (!read_member(object, pointer, field, problem))
            return false;
    return true;
}

bool input_body(struct request *request, const struct input *fields, struct problem *problem)
{
    json_t *body = input_json(request, problem);

    return body && input_object(body, "", fields, problem);
}

/* A number or a truth value, from text that has no types. NULL if it is neither. */
static json_t *typed_from(const char *text, const struct input *field)
{
    if (field->integer)
        return text[0] == '[' || text[0] == '{' ? NULL : json_loads(text, JSON_DECODE_ANY, NULL);
    if (same_name(text, "true") || same_name(text, "1"))
        return json_true();
    return same_name(text, "false") || same_name(text, "0") ? json_false() : NULL;
}

bool input_text(const char *text, const struct input *field, struct problem *problem)
{
    if (!text || !*text)
        return read_nothing(field->name, field, text ? INPUT_NULL : INPUT_ABSENT, problem);

    json_t *value = typed_from(text, field);
    bool read = read_value(&(struct reading){field, field->name, problem}, value, text);

    json_decref(value);
    return read;
}

bool input_query(struct request *request, const struct input *fields, struct problem *problem)
{
    for (const struct input *field = fields; field->name; field++)
        if (!input_text(request_query(request, field->name), field, problem))
            return false;
    return true;
}
