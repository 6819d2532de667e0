/* Sentences built in a fixed buffer, and names compared as people type them. */
#ifndef RULES_CORE_TEXT_H
#define RULES_CORE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

/* Always terminated. What does not fit is cut off, between UTF-8 characters. */
struct text {
    char *chars;
    size_t size, length;
};

struct text text_in(char *buffer, size_t size);
void text_add(struct text *, const char *format, ...) PRINTF_LIKE(2, 3);
void text_add_list(struct text *, const char *format, va_list) PRINTF_LIKE(2, 0);

/* These add text as it is, and cost far less than a format. */
void text_add_chars(struct text *, const char *chars, size_t count);
void text_add_string(struct text *, const char *string);

/* Adds a name such as "big_follower" as words: "big follower". */
void text_add_words(struct text *, const char *name);

/* The same after "a" or "an". */
void text_add_one(struct text *, const char *name);

/* "a" or "an". */
const char *article(const char *name);

/* The ending of a regular plural: "" or "s". */
const char *plural(int count);

bool same_name(const char *a, const char *b); /* in any letter case */

/* Finds the known name that a mistyped one is nearest to: start with {.typed = …}, offer every
 * known name, and read `name`. */
struct nearest {
    const char *typed;
    const char *name;
    size_t distance;
};

void nearest_offer(struct nearest *, const char *name);

#endif
