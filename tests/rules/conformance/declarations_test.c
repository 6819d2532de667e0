/* Every registered ruleset declares itself in full. */
#include <string.h>

#include "tests/rules/conformance/trial.h"
#include "tests/support/suite.h"

static void check_name(const struct ruleset *ruleset, const char *name, const char *about)
{
    ck_assert_msg(*name && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")],
                  "%s: \"%s\" is not in snake_case", ruleset->name, name);
    ck_assert_msg(about && *about, "%s: %s is not described", ruleset->name, name);
}

static void check_fields(const struct ruleset *ruleset, const struct field *fields)
{
    for (int i = 0; fields && fields[i].name; i++) {
        const struct field *field = &fields[i];

        check_name(ruleset, field->name, field->about);
        ck_assert_msg(fields_find(fields, field->name) == i, "%s: %s is declared twice",
                      ruleset->name, field->name);
        ck_assert_msg(field->kind != FIELD_CHOICE || field->choices || field->choice_name,
                      "%s: %s has no choices", ruleset->name, field->name);
        check_fields(ruleset, field->fields);
    }
}

static void check_move_type(const struct ruleset *ruleset, const struct move_type *type)
{
    check_name(ruleset, type->name, type->about);
    check_fields(ruleset, type->fields);
    for (const struct field *field = type->fields; field->name; field++) {
        int32_t most = field_nth_value(field, field_value_count(field) - 1);
        int bits = move_field_bits((int)(field - type->fields)) - 1;
        bool fits = field->shape == FIELD_SET
                        ? most < bits
                        : field->min > -(1 << bits) && most + field->optional < 1 << bits;

        ck_assert_msg(!field[1].name || (field->shape == FIELD_ONE && !field->optional),
                      "%s: %s of %s must come last", ruleset->name, field->name, type->name);
        ck_assert_msg(fits && (field->kind != FIELD_INTEGER || field->min < field->max),
                      "%s: %s of %s has no range that fits in a move", ruleset->name, field->name,
                      type->name);
        ck_assert_msg(!field->hidden || ruleset->redeal, "%s hides %s, and cannot redeal",
                      ruleset->name, field->name);
    }
}

START_TEST(rulesets_are_whole)
{
    for (const struct ruleset *const *each = rulesets; *each; each++) {
        const struct ruleset *ruleset = *each;

        check_name(ruleset, ruleset->name, ruleset->about);
        ck_assert_ptr_eq(ruleset_find(ruleset->name), ruleset);
        ck_assert(ruleset->title && ruleset->rules_version >= 1);
        ck_assert(ruleset->min_seats >= 1 && ruleset->min_seats <= ruleset->max_seats &&
                  ruleset->max_seats <= MAX_SEATS);
        ck_assert(!ruleset->reveals == !ruleset->redeal);
        ck_assert(!ruleset->describe_features == !ruleset->scores_if_ended);
        ck_assert(!ruleset->describe_features == !ruleset->feature_fields);
        ck_assert_uint_le(fields_count(ruleset->options), MAX_OPTIONS);
        check_fields(ruleset, ruleset->options);
        check_fields(ruleset, ruleset->state_fields);
        check_fields(ruleset, ruleset->feature_fields);
    }
}
END_TEST

START_TEST(moves_and_events_are_described)
{
    for (const struct ruleset *const *each = rulesets; *each; each++) {
        const struct event_type *const *events = (*each)->event_types;

        for (int i = 0; (*each)->move_types[i]; i++) {
            ck_assert_int_lt(i, MAX_MOVE_TYPES);
            check_move_type(*each, (*each)->move_types[i]);
        }
        for (int i = 0; events[i]; i++) {
            check_name(*each, events[i]->name, events[i]->about);
            check_fields(*each, events[i]->fields);
            for (int earlier = 0; earlier < i; earlier++)
                ck_assert_str_ne(events[earlier]->name, events[i]->name);
        }
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("declarations", rulesets_are_whole, moves_and_events_are_described);
}
