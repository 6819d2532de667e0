#include "api/decoding/options.h"

static bool read_one(json_t *json, const char *pointer, const struct field *field, int32_t *value,
                     struct problem *problem)
{
    struct refusal why;
    int64_t number;
    bool read;

    if (input_whole_number(json, &number))
        read = field_from_integer(field, number, value, &why);
    else if (json_is_string(json))
        read = field_from_name(field, json_string_value(json), value, &why);
    else if (json_is_boolean(json))
        read = field_from_name(field, json_is_true(json) ? "true" : "false", value, &why);
    else
        read = refuse(&why, "wrong_type", "%s takes a name, a whole number, true or false.",
                      field->name);
    if (read)
        return true;
    why.field = NULL;
    return fail_refused(problem, PROBLEM_INVALID_FIELD, pointer, &why);
}

static bool read_many(json_t *json, const char *pointer, const struct field *field,
                      struct option_value *option, struct arena *arena, struct problem *problem)
{
    size_t count = json_array_size(json);
    size_t most = field->shape == FIELD_LIST ? field->max_length : FIELD_SET_MEMBERS;

    if (!json_is_array(json) || count > most)
        return fail_at(problem, PROBLEM_INVALID_FIELD, pointer,
                       "%s must be a list of at most %zu items.", field->name, most);

    uint8_t *list = arena_alloc(arena, count + 1);
    int32_t set = 0;

    for (size_t i = 0; i < count; i++) {
        int32_t value = 0;

        if (!read_one(json_array_get(json, i), arena_format(arena, "%s/%zu", pointer, i), field,
                      &value, problem))
            return false;
        list[i] = (uint8_t)value;
        if (field->shape == FIELD_SET)
            set |= 1 << value;
    }
    *option = field->shape == FIELD_SET ? (struct option_value){true, set, NULL}
                                        : (struct option_value){true, (int32_t)count, list};
    return true;
}

bool decode_field(json_t *json, const char *pointer, const struct field *field,
                  struct option_value *option, struct arena *arena, struct problem *problem)
{
    option->given = true;
    return field->shape == FIELD_ONE ? read_one(json, pointer, field, &option->value, problem)
                                     : read_many(json, pointer, field, option, arena, problem);
}

bool decode_options(json_t *json, const char *pointer, const struct ruleset *ruleset,
                    struct setup *setup, struct arena *arena, struct problem *problem)
{
    size_t count = fields_count(ruleset->options);
    struct input inputs[MAX_OPTIONS + 1] = {0};
    json_t *values[MAX_OPTIONS] = {0};

    for (size_t i = 0; i < count; i++)
        inputs[i] = (struct input){ruleset->options[i].name, .any = &values[i]};
    if (!input_object(json, pointer, inputs, problem))
        return false;
    for (size_t i = 0; i < count; i++) {
        const struct field *field = &ruleset->options[i];
        const char *at = arena_format(arena, "%s/%s", pointer, field->name);

        if (values[i] && !json_is_null(values[i]) &&
            !decode_field(values[i], at, field, &setup->options[i], arena, problem))
            return false;
    }
    return true;
}
