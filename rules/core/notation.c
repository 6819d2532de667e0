#include "rules/core/notation.h"

#include <string.h>

enum { WORD_SIZE = 48 };

struct words {
    const char *next, *end;
};

bool move_type_from_name(const struct ruleset *ruleset, const char *name, int *type,
                         struct refusal *why)
{
    struct nearest nearest = {.typed = name};
    char shortened[WORD_SIZE];
    struct text typed = text_in(shortened, sizeof shortened);

    for (*type = 0; ruleset->move_types[*type]; ++*type)
        if (same_name(ruleset->move_types[*type]->name, name))
            return true;
    for (int i = 0; ruleset->move_types[i]; i++)
        nearest_offer(&nearest, ruleset->move_types[i]->name);
    text_add_string(&typed, name);
    return refuse_field(why, "type", "unknown_move", "%s has no move \"%s\". Did you mean \"%s\"?",
                        ruleset->title, shortened, nearest.name);
}

bool move_is_well_formed(const struct ruleset *ruleset, move_t move)
{
    for (int type = 0; type <= move_type_of(move); type++)
        if (!ruleset->move_types[type])
            return false;

    const struct field *fields = ruleset->move_types[move_type_of(move)]->fields;
    for (int i = 0; i < MAX_MOVE_FIELDS; i++)
        if (fields[i].name ? !move_leaves_out(move, fields, i) &&
                                 !field_holds(&fields[i], move_value(move, fields, i))
                           : move_field(move, i) != 0)
            return false;
    return true;
}

/* How many bytes at this point part two words. Sentences write a square as "0,-1", and text that
 * was pasted from a page may hold no-break spaces. */
static size_t gap_length(const struct words *words)
{
    if (*words->next && strchr(" \t\r\n,[]", *words->next))
        return 1;
    return words->end - words->next >= 2 && memcmp(words->next, "\xc2\xa0", 2) == 0 ? 2 : 0;
}

static bool next_word(struct words *words, char word[WORD_SIZE])
{
    static const char minus_sign[] = "\xe2\x88\x92";
    size_t length = 0;

    while (words->next < words->end && gap_length(words))
        words->next += gap_length(words);
    if (words->end - words->next >= 3 && memcmp(words->next, minus_sign, 3) == 0) {
        words->next += 3;
        word[length++] = '-';
    }
    for (; words->next < words->end && !gap_length(words); words->next++)
        if (length + 1 < WORD_SIZE)
            word[length++] = (char)(*words->next ? *words->next : '?');
    word[length] = '\0';
    return length > 0;
}

static bool refuse_count(const struct move_type *type, const struct field *missing,
                         const char *extra, struct refusal *why)
{
    char buffer[MOVE_TEXT_SIZE];
    struct text form = text_in(buffer, sizeof buffer);

    text_add_string(&form, type->name);
    for (const struct field *field = type->fields; field->name; field++)
        text_add(&form, field->optional ? " [<%s>]" : " <%s>", field->name);
    if (missing)
        return refuse_field(why, missing->name, "missing_field", "%s is missing: write \"%s\".",
                            missing->name, buffer);
    return refuse(why, "extra_field",
                  "\"%s\" is one word too many: write \"%s\", with \";\" between moves.", extra,
                  buffer);
}

/* A set takes all the words that are left. */
static bool read_set(const struct field *field, struct words *words, char word[WORD_SIZE],
                     int32_t *mask, struct refusal *why)
{
    *mask = 0;
    do {
        int32_t member;

        if (!field_from_name(field, word, &member, why))
            return false;
        if (*mask >> member & 1)
            return refuse_field(why, field->name, "repeated_value", "%s names %s twice.",
                                field->name, word);
        *mask |= 1 << member;
    } while (next_word(words, word));
    return true;
}

bool move_from_text(const struct ruleset *ruleset, const char *line, size_t length, move_t *move,
                    struct refusal *why)
{
    struct words words = {line, line + length};
    char word[WORD_SIZE];
    int number;

    next_word(&words, word);
    if (!move_type_from_name(ruleset, word, &number, why))
        return false;

    const struct move_type *type = ruleset->move_types[number];
    *move = move_make(number, 0, 0, 0, 0);
    for (int i = 0; type->fields[i].name; i++) {
        const struct field *field = &type->fields[i];
        int32_t value;

        if (!next_word(&words, word))
            return field->optional || refuse_count(type, field, NULL, why);
        if (field->shape == FIELD_SET ? !read_set(field, &words, word, &value, why)
                                      : !field_from_name(field, word, &value, why))
            return false;
        *move = move_with_value(*move, type->fields, i, value);
    }
    return !next_word(&words, word) || refuse_count(type, NULL, word, why);
}

static void add_value(const struct field *field, int value, struct text *text)
{
    if (field->kind == FIELD_CHOICE)
        text_add(text, " %s", field_choice(field, value));
    else if (field->kind == FIELD_BOOLEAN)
        text_add(text, value ? " true" : " false");
    else
        text_add(text, " %d", value);
}

void move_to_text(const struct ruleset *ruleset, move_t move, bool with_hidden, struct text *text)
{
    const struct move_type *type = ruleset->move_types[move_type_of(move)];

    text_add_string(text, type->name);
    for (int i = 0; type->fields[i].name && !move_leaves_out(move, type->fields, i); i++) {
        const struct field *field = &type->fields[i];
        int value = move_value(move, type->fields, i);

        if (field->hidden && !with_hidden)
            text_add(text, " ?");
        else if (field->shape != FIELD_SET)
            add_value(field, value, text);
        else
            for (int member = 0; member < MOVE_FIELD_BITS; member++)
                if (value >> member & 1)
                    add_value(field, member, text);
    }
}

void move_describe(const struct ruleset *ruleset, move_t move, bool with_hidden, struct writer *out)
{
    const struct move_type *type = ruleset->move_types[move_type_of(move)];

    write_string(out, "type", type->name);
    for (int i = 0; type->fields[i].name && !move_leaves_out(move, type->fields, i); i++) {
        const struct field *field = &type->fields[i];

        if (field->hidden && !with_hidden)
            write_null(out, field->name);
        else
            field_write(field, field->name, move_value(move, type->fields, i), out);
    }
}
