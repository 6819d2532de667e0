#include "rules/core/text.h"

#include <stdio.h>
#include <string.h>

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

struct text text_in(char *buffer, size_t size)
{
    buffer[0] = '\0';
    return (struct text){buffer, size, 0};
}

/* Drops the last character if it has several bytes, since some of them may be gone. */
static void cut_between_characters(struct text *text)
{
    while (text->length > 0 && (text->chars[text->length - 1] & 0xc0) == 0x80)
        text->length--;
    if (text->length > 0 && (text->chars[text->length - 1] & 0xc0) == 0xc0)
        text->length--;
    text->chars[text->length] = '\0';
}

void text_add_list(struct text *text, const char *format, va_list arguments)
{
    size_t room = text->size - text->length;
    int added = vsnprintf(text->chars + text->length, room, format, arguments);

    if (added >= 0 && (size_t)added < room) {
        text->length += (size_t)added;
    } else {
        text->length = added < 0 ? text->length : text->size - 1;
        cut_between_characters(text);
    }
}

void text_add(struct text *text, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    text_add_list(text, format, arguments);
    va_end(arguments);
}

void text_add_chars(struct text *text, const char *chars, size_t count)
{
    size_t added = least(count, text->size - text->length - 1);

    memcpy(text->chars + text->length, chars, added);
    text->length += added;
    text->chars[text->length] = '\0';
    if (added < count)
        cut_between_characters(text);
}

void text_add_string(struct text *text, const char *string)
{
    text_add_chars(text, string, strlen(string));
}

void text_add_words(struct text *text, const char *name)
{
    size_t start = text->length;

    text_add_string(text, name);
    for (size_t at = start; at < text->length; at++)
        if (text->chars[at] == '_')
            text->chars[at] = ' ';
}

const char *article(const char *name)
{
    return *name && strchr("aeiou", *name) ? "an" : "a";
}

void text_add_one(struct text *text, const char *name)
{
    text_add(text, "%s ", article(name));
    text_add_words(text, name);
}

const char *plural(int count)
{
    return count == 1 || count == -1 ? "" : "s";
}

/* Unlike tolower(), the same in every locale. */
static int lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool same_name(const char *a, const char *b)
{
    while (*a && lower(*a) == lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

/* Levenshtein's distance, over as much of each name as any known name has. */
static size_t edit_distance(const char *a, const char *b)
{
    enum { LONGEST = 48 };
    size_t rows = least(strlen(a), LONGEST);
    size_t columns = least(strlen(b), LONGEST);
    size_t row[LONGEST + 1];

    for (size_t j = 0; j <= columns; j++)
        row[j] = j;
    for (size_t i = 1; i <= rows; i++) {
        size_t diagonal = row[0];

        row[0] = i;
        for (size_t j = 1; j <= columns; j++) {
            size_t replaced = diagonal + (lower(a[i - 1]) != lower(b[j - 1]));

            diagonal = row[j];
            row[j] = least(replaced, least(row[j], row[j - 1]) + 1);
        }
    }
    return row[columns];
}

/* The start of a long name, such as "inns", is nearer to it than to any short name. */
static bool starts_name(const char *typed, const char *name)
{
    size_t length = 0;

    while (typed[length] && lower(typed[length]) == lower(name[length]))
        length++;
    return !typed[length] && length >= 3;
}

void nearest_offer(struct nearest *nearest, const char *name)
{
    size_t distance = edit_distance(nearest->typed, name);

    if (starts_name(nearest->typed, name))
        distance = least(distance, 1);
    if (!nearest->name || distance < nearest->distance) {
        nearest->name = name;
        nearest->distance = distance;
    }
}
