#include "rules/core/field.h"

#include <inttypes.h>

/* Up to so many right values are named one by one. */
enum { FEW = 16 };

size_t fields_count(const struct field *fields)
{
    size_t count = 0;

    while (fields && fields[count].name)
        count++;
    return count;
}

int fields_find(const struct field *fields, const char *name)
{
    for (int i = 0; fields && fields[i].name; i++)
        if (same_name(fields[i].name, name))
            return i;
    return -1;
}

static int count_choices(const struct field *field)
{
    int count = 0;

    while (field->choices ? field->choices[count].name : field->choice_name(count))
        count++;
    return count;
}

const char *field_choice(const struct field *field, int index)
{
    if (index < 0)
        return NULL;
    if (!field->choices)
        return field->choice_name(index);
    for (int i = 0; i < index; i++)
        if (!field->choices[i].name)
            return NULL;
    return field->choices[index].name;
}

static const char *separator(int index, int count)
{
    if (index == 0)
        return "";
    return index + 1 == count ? " or " : ", ";
}

static void add_range(const struct field *field, struct text *text)
{
    int step = field->step ? field->step : 1;
    int count = (field->max - field->min) / step + 1;

    if (count <= 4) {
        for (int i = 0; i < count; i++)
            text_add(text, "%s%d", separator(i, count), field->min + i * step);
        return;
    }
    text_add(text, "a whole number from %d to %d", field->min, field->max);
    if (step > 1)
        text_add(text, ", in steps of %d", step);
}

static void add_choices(const struct field *field, const char *typed, struct text *text)
{
    struct nearest nearest = {.typed = typed};
    int count = count_choices(field);

    for (int i = 0; i < count; i++)
        nearest_offer(&nearest, field_choice(field, i));
    text_add(text, "Did you mean \"%s\"?", nearest.name);
    if (count > FEW)
        return;
    text_add(text, " It takes ");
    for (int i = 0; i < count; i++)
        text_add(text, "%s%s", separator(i, count), field_choice(field, i));
    text_add(text, ".");
}

static bool in_range(const struct field *field, int64_t number)
{
    if (field->min == 0 && field->max == 0)
        return number >= INT32_MIN && number <= INT32_MAX;
    if (number < field->min || number > field->max)
        return false;
    return field->step == 0 || (number - field->min) % field->step == 0;
}

static bool refuse_value(const struct field *field, const char *reason, const char *typed,
                         struct refusal *why)
{
    char buffer[REFUSAL_DETAIL_SIZE];
    struct text right = text_in(buffer, sizeof buffer);

    if (field->kind == FIELD_CHOICE) {
        add_choices(field, typed, &right);
        return refuse_field(why, field->name, reason, "%s cannot be \"%s\". %s", field->name, typed,
                            buffer);
    }
    if (field->kind == FIELD_BOOLEAN)
        text_add(&right, "true or false");
    else
        add_range(field, &right);
    return refuse_field(why, field->name, reason, "%s must be %s, not %s.", field->name, buffer,
                        typed);
}

bool field_from_integer(const struct field *field, int64_t number, int32_t *value,
                        struct refusal *why)
{
    char digits[24];
    struct text typed = text_in(digits, sizeof digits);

    if (field->kind == FIELD_INTEGER && in_range(field, number)) {
        *value = (int32_t)number;
        return true;
    }
    text_add(&typed, "%" PRId64, number);
    if (field->kind == FIELD_CHOICE)
        return field_from_name(field, digits, value, why);
    return refuse_value(field, field->kind == FIELD_INTEGER ? "out_of_range" : "wrong_type", digits,
                        why);
}

/* Reads "-3", "+3" or "90.0". A number too long to hold comes out as one that no field takes. */
static bool read_integer(const char *word, int64_t *number)
{
    int sign = *word == '-' ? -1 : 1;

    word += *word == '-' || *word == '+';
    if (*word < '0' || *word > '9')
        return false;
    for (*number = 0; *word >= '0' && *word <= '9'; word++)
        if (*number <= UINT32_MAX)
            *number = *number * 10 + (*word - '0');
    *number *= sign;
    if (*word == '.')
        for (word++; *word == '0';)
            word++;
    return *word == '\0';
}

static int find_choice(const struct field *field, const char *name)
{
    for (int i = 0; field_choice(field, i); i++)
        if (same_name(field_choice(field, i), name))
            return i;
    return -1;
}

bool field_from_name(const struct field *field, const char *name, int32_t *value,
                     struct refusal *why)
{
    char shortened[41];
    struct text typed = text_in(shortened, sizeof shortened);
    const char *reason = "wrong_type";
    int64_t number;

    if (field->kind == FIELD_CHOICE) {
        *value = find_choice(field, name);
        if (*value >= 0)
            return true;
        reason = "unknown_value";
    } else if (field->kind == FIELD_BOOLEAN) {
        *value = same_name(name, "true");
        if (*value || same_name(name, "false"))
            return true;
    } else if (read_integer(name, &number)) {
        if (in_range(field, number))
            return field_from_integer(field, number, value, why);
        reason = "out_of_range";
    }
    text_add_string(&typed, name);
    return refuse_value(field, reason, shortened, why);
}

static bool holds_one(const struct field *field, int32_t value)
{
    if (field->kind == FIELD_CHOICE)
        return field_choice(field, value) != NULL;
    if (field->kind == FIELD_BOOLEAN)
        return value == 0 || value == 1;
    return in_range(field, value);
}

bool field_holds(const struct field *field, int32_t value)
{
    if (field->shape != FIELD_SET)
        return holds_one(field, value);
    for (int member = 0; member < FIELD_SET_MEMBERS; member++)
        if (value >> member & 1 && !holds_one(field, member))
            return false;
    return value >= 0;
}

static void write_one(const struct field *field, const char *key, int32_t value, struct writer *out)
{
    if (field->kind == FIELD_CHOICE)
        write_string(out, key, field_choice(field, value));
    else if (field->kind == FIELD_BOOLEAN)
        write_boolean(out, key, value);
    else
        write_integer(out, key, value);
}

void field_write(const struct field *field, const char *key, int32_t value, struct writer *out)
{
    if (field->shape != FIELD_SET) {
        write_one(field, key, value, out);
        return;
    }
    open_list(out, key);
    for (int member = 0; member < FIELD_SET_MEMBERS; member++)
        if (value >> member & 1)
            write_one(field, NULL, member, out);
    close_list(out);
}
