#include "api/views/schema.h"

#define DIALECT "https://json-schema.org/draft/2020-12/schema"

static const char *const kind_types[] = {
    [FIELD_INTEGER] = "integer", [FIELD_BOOLEAN] = "boolean", [FIELD_CHOICE] = "string",
    [FIELD_STRING] = "string",   [FIELD_OBJECT] = "object",
};

static void write_field(struct writer *, const struct field *);

static void write_type(struct writer *out, const char *type, bool nullable)
{
    if (!nullable) {
        write_string(out, "type", type);
        return;
    }
    open_list(out, "type");
    write_string(out, NULL, type);
    write_string(out, NULL, "null");
    close_list(out);
}

static void write_range(struct writer *out, const struct field *field)
{
    if (field->min == 0 && field->max == 0)
        return;
    write_integer(out, "minimum", field->min);
    write_integer(out, "maximum", field->max);
    if (field->step > 1 && field->min % field->step == 0)
        write_integer(out, "multipleOf", field->step);
}

/* `enum` is for validators and generators. It has no room for a sentence on each choice. */
static void write_choices(struct writer *out, const struct field *field, bool nullable)
{
    open_list(out, "enum");
    for (int i = 0; field_choice(field, i); i++)
        write_string(out, NULL, field_choice(field, i));
    if (nullable)
        write_null(out, NULL);
    close_list(out);

    if (!field->choices || !field->choices->about)
        return;
    open_object(out, "x-choices");
    for (const struct choice *choice = field->choices; choice->name; choice++)
        write_string(out, choice->name, choice->about);
    close_object(out);
}

static void write_properties(struct writer *out, const struct field *fields)
{
    for (const struct field *field = fields; field && field->name; field++) {
        open_object(out, field->name);
        write_field(out, field);
        close_object(out);
    }
}

static void write_required(struct writer *out, const struct field *fields)
{
    for (const struct field *field = fields; field && field->name; field++)
        if (!field->optional)
            write_string(out, NULL, field->name);
}

static void write_members(struct writer *out, const struct field *fields)
{
    open_object(out, "properties");
    write_properties(out, fields);
    close_object(out);
    open_list(out, "required");
    write_required(out, fields);
    close_list(out);
}

static void write_value(struct writer *out, const struct field *field, bool nullable)
{
    write_type(out, kind_types[field->kind], nullable);
    if (field->kind == FIELD_INTEGER)
        write_range(out, field);
    else if (field->kind == FIELD_CHOICE)
        write_choices(out, field, nullable);
    else if (field->kind == FIELD_OBJECT)
        write_members(out, field->fields);
}

static void write_lists(struct writer *out, const struct field *field)
{
    write_type(out, "array", false);
    open_object(out, "items");
    write_type(out, "array", false);
    open_object(out, "items");
    write_value(out, field, field->nullable);
    close_object(out);
    close_object(out);
}

static void write_field(struct writer *out, const struct field *field)
{
    bool nullable = field->nullable || field->hidden;

    write_string(out, "description", field->about);
    if (field->shape == FIELD_ONE) {
        write_value(out, field, nullable);
        return;
    }
    if (field->shape == FIELD_LISTS) {
        write_lists(out, field);
        return;
    }
    write_type(out, field->shape == FIELD_MAP ? "object" : "array", nullable);
    open_object(out, field->shape == FIELD_MAP ? "additionalProperties" : "items");
    write_value(out, field, false);
    close_object(out);
    if (field->shape == FIELD_SET)
        write_boolean(out, "uniqueItems", true);
    if (field->max_length)
        write_integer(out, "maxItems", (int64_t)field->max_length);
}

static void open_schema(struct writer *out, const char *key)
{
    open_object(out, key);
    write_string(out, "$schema", DIALECT);
    write_string(out, "type", "object");
}

void schema_of_object(struct writer *out, const char *key, const struct field *fields)
{
    open_schema(out, key);
    write_members(out, fields);
    close_object(out);
}

/* Writes the options whose defaults change when one other option is given. */
static void write_changed_defaults(struct writer *out, const struct ruleset *ruleset,
                                   const struct setup *usual, int option, int choice)
{
    struct setup setup = {.seats = usual->seats};

    setup.options[option] = (struct option_value){.given = true, .value = choice};
    if (!setup_resolve(ruleset, &setup, NULL))
        return;
    for (int i = 0; ruleset->options[i].name; i++)
        if (i != option && setup.options[i].value != usual->options[i].value)
            field_write(&ruleset->options[i], ruleset->options[i].name, setup.options[i].value,
                        out);
}

/* Lets a form show what a preset sets, without knowing which option is a preset. */
static void write_implications(struct writer *out, const struct ruleset *ruleset,
                               const struct setup *usual, int option)
{
    const struct field *field = &ruleset->options[option];

    open_object(out, "x-implies");
    for (int choice = 0; field_choice(field, choice); choice++) {
        open_object(out, field_choice(field, choice));
        write_changed_defaults(out, ruleset, usual, option, choice);
        close_object(out);
    }
    close_object(out);
}

static void write_option(struct writer *out, const struct ruleset *ruleset,
                         const struct setup *usual, int option)
{
    const struct field *field = &ruleset->options[option];

    open_object(out, field->name);
    write_field(out, field);
    if (field->shape == FIELD_LIST)
        write_null(out, "default");
    else
        field_write(field, "default", usual->options[option].value, out);
    if (field->kind == FIELD_CHOICE && field->shape == FIELD_ONE)
        write_implications(out, ruleset, usual, option);
    close_object(out);
}

void schema_of_options(struct writer *out, const char *key, const struct ruleset *ruleset)
{
    struct setup usual = {.seats = ruleset->min_seats};
    int count = (int)fields_count(ruleset->options);

    setup_resolve(ruleset, &usual, NULL);
    open_schema(out, key);
    open_object(out, "properties");
    for (int option = 0; option < count; option++)
        write_option(out, ruleset, &usual, option);
    close_object(out);
    write_boolean(out, "additionalProperties", false);
    close_object(out);
}

/* One branch of a choice by `type`. An event has a sentence besides its own fields. */
static void write_variant(struct writer *out, const char *name, const char *about,
                          const struct field *fields, const struct field *common)
{
    open_object(out, NULL);
    write_string(out, "title", name);
    write_string(out, "description", about);
    open_object(out, "properties");
    open_object(out, "type");
    write_string(out, "const", name);
    close_object(out);
    write_properties(out, fields);
    write_properties(out, common);
    close_object(out);
    open_list(out, "required");
    write_string(out, NULL, "type");
    write_required(out, fields);
    write_required(out, common);
    close_list(out);
    close_object(out);
}

void schema_of_moves(struct writer *out, const char *key, const struct ruleset *ruleset)
{
    open_schema(out, key);
    open_list(out, "oneOf");
    for (const struct move_type *const *type = ruleset->move_types; *type; type++)
        write_variant(out, (*type)->name, (*type)->about, (*type)->fields, NULL);
    close_list(out);
    close_object(out);
}

void schema_of_events(struct writer *out, const char *key, const struct ruleset *ruleset)
{
    static const struct field sentence[] = {
        {"text", "What happened, as a sentence.", .kind = FIELD_STRING},
        {0},
    };

    open_schema(out, key);
    open_list(out, "oneOf");
    for (const struct event_type *const *type = ruleset->event_types; *type; type++)
        write_variant(out, (*type)->name, (*type)->about, (*type)->fields, sentence);
    close_list(out);
    close_object(out);
}
