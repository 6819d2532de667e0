/* Random set-ups, drawn from a ruleset's declarations of its options. */
#include "tests/rules/conformance/trial.h"

enum { FEW_VALUES = 8 };

static int32_t step_of(const struct field *field)
{
    return field->step ? field->step : 1;
}

int field_value_count(const struct field *field)
{
    int count = 0;

    if (field->kind == FIELD_BOOLEAN)
        return 2;
    if (field->kind == FIELD_INTEGER)
        return (field->max - field->min) / step_of(field) + 1;
    while (field_choice(field, count))
        count++;
    return count;
}

int32_t field_nth_value(const struct field *field, int index)
{
    return field->kind == FIELD_INTEGER ? field->min + index * step_of(field) : index;
}

/* A wide range is taken to set the size of a game, and is drawn from its low end. */
static int32_t draw_value(const struct field *field, struct dice *whims)
{
    int count = field_value_count(field);

    if (field->kind == FIELD_INTEGER && count > FEW_VALUES) {
        int up_to_default = (field->fallback - field->min) / step_of(field) + 1;

        count = up_to_default > 2 ? up_to_default : 2;
    }
    return field_nth_value(field, (int)dice_roll(whims, (uint32_t)count));
}

static bool resolves(const struct trial *trial)
{
    struct setup setup = trial->setup;
    struct refusal why = {0};

    if (setup_resolve(trial->ruleset, &setup, &why))
        return true;
    REQUIRE(trial, why.reason, "a set-up is refused without a reason");
    require_sentence(trial, why.detail);
    return false;
}

/* Each of these keeps what it drew only if the ruleset takes it with the options so far. */

static void try_option(struct trial *trial, size_t index, struct option_value value)
{
    struct option_value before = trial->setup.options[index];

    trial->setup.options[index] = value;
    if (!resolves(trial))
        trial->setup.options[index] = before;
}

static void draw_list(struct trial *trial, size_t index)
{
    const struct field *field = &trial->ruleset->options[index];
    const struct option_value *option = &trial->setup.options[index];
    uint8_t *list = trial->lists[index];

    for (int tries = 0; tries < 2 * MOST_DRAWN_ITEMS; tries++) {
        int32_t length = option->given ? option->value : 0;

        if (length == MOST_DRAWN_ITEMS || (size_t)length == field->max_length)
            return;
        list[length] = (uint8_t)draw_value(field, &trial->whims);
        try_option(trial, index, (struct option_value){true, length + 1, list});
    }
}

static void draw_option(struct trial *trial, size_t index)
{
    const struct field *field = &trial->ruleset->options[index];
    int32_t value = 0;

    if (field->shape == FIELD_ONE)
        value = draw_value(field, &trial->whims);
    else
        for (int member = 0; member < field_value_count(field); member++)
            value |= (int32_t)dice_roll(&trial->whims, 2) << field_nth_value(field, member);
    try_option(trial, index, (struct option_value){true, value, NULL});
}

bool draw_options(struct trial *trial)
{
    const struct field *options = trial->ruleset->options;
    size_t count = fields_count(options);

    if (!resolves(trial))
        return false;
    for (size_t i = 0; i < count; i++)
        if (options[i].shape != FIELD_LIST && !trial->setup.options[i].given &&
            dice_roll(&trial->whims, 2))
            draw_option(trial, i);
    /* Lists come last, since what they may hold depends on the rest. */
    for (size_t i = 0; i < count; i++)
        if (options[i].shape == FIELD_LIST && dice_roll(&trial->whims, 4) == 0)
            draw_list(trial, i);
    return setup_resolve(trial->ruleset, &trial->setup, NULL);
}
