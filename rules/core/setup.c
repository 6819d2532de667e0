#include "rules/core/setup.h"

#include "rules/ruleset.h"

static bool check_seats(const struct ruleset *ruleset, int seats, struct refusal *why)
{
    if (seats >= ruleset->min_seats && seats <= ruleset->max_seats)
        return true;
    if (ruleset->min_seats == ruleset->max_seats)
        return refuse(why, "wrong_seat_count", "%s takes %d seats, not %d.", ruleset->title,
                      ruleset->min_seats, seats);
    return refuse(why, "wrong_seat_count", "%s takes %d to %d seats, not %d.", ruleset->title,
                  ruleset->min_seats, ruleset->max_seats, seats);
}

bool setup_resolve(const struct ruleset *ruleset, struct setup *setup, struct refusal *why)
{
    size_t count = fields_count(ruleset->options);

    if (!check_seats(ruleset, setup->seats, why))
        return false;
    if (setup->rules_version == 0)
        setup->rules_version = ruleset->rules_version;
    for (size_t i = 0; i < count; i++)
        if (!setup->options[i].given)
            setup->options[i] = (struct option_value){.value = ruleset->options[i].fallback};
    return !ruleset->resolve || ruleset->resolve(setup, why);
}

static void describe_list(const struct field *field, const struct option_value *option,
                          struct writer *out)
{
    if (!option->given) {
        write_null(out, field->name);
        return;
    }
    open_list(out, field->name);
    for (int32_t i = 0; i < option->value; i++)
        field_write(field, NULL, option->list[i], out);
    close_list(out);
}

void setup_describe(const struct ruleset *ruleset, const struct setup *setup, struct writer *out)
{
    size_t count = fields_count(ruleset->options);

    for (size_t i = 0; i < count; i++) {
        const struct field *field = &ruleset->options[i];

        if (field->shape == FIELD_LIST)
            describe_list(field, &setup->options[i], out);
        else
            field_write(field, field->name, setup->options[i].value, out);
    }
}

/* Seats, the number of options, then each value. A list is its length, or -1, and a byte an item.
 */
void setup_save(const struct ruleset *ruleset, const struct setup *setup, struct packer *out)
{
    size_t count = fields_count(ruleset->options);

    pack(out, setup->seats);
    pack(out, (int32_t)count);
    for (size_t i = 0; i < count; i++) {
        const struct option_value *option = &setup->options[i];
        bool list = ruleset->options[i].shape == FIELD_LIST;

        pack(out, list && !option->given ? -1 : option->value);
        if (list && option->given)
            pack_bytes(out, option->list, (size_t)option->value);
    }
}

static bool load_option(const struct field *field, struct option_value *option, struct unpacker *in)
{
    if (field->shape != FIELD_LIST) {
        *option = (struct option_value){true, unpack(in, INT32_MIN, INT32_MAX), NULL};
        return field_holds(field, option->value);
    }

    int32_t length = unpack(in, -1, (int32_t)field->max_length);
    if (length < 0)
        return true;
    *option = (struct option_value){true, length, unpack_bytes(in, (size_t)length)};
    for (int32_t i = 0; option->list && i < length; i++)
        if (!field_holds(field, option->list[i]))
            return false;
    return true;
}

bool setup_load(const struct ruleset *ruleset, int rules_version, struct setup *setup,
                struct unpacker *in)
{
    *setup = (struct setup){.seats = unpack(in, ruleset->min_seats, ruleset->max_seats),
                            .rules_version = rules_version};

    int32_t count = unpack(in, 0, (int32_t)fields_count(ruleset->options));
    for (int32_t i = 0; i < count; i++)
        if (!load_option(&ruleset->options[i], &setup->options[i], in))
            return false;
    return !in->failed && setup_resolve(ruleset, setup, NULL);
}
