/* JSON for tests: built from a writer, written by hand with single quotes, and compared. */
#ifndef TESTS_SUPPORT_JSON_H
#define TESTS_SUPPORT_JSON_H

#include <jansson.h>

#include "rules/core/text.h"
#include "rules/core/writer.h"

/* A helper's failure is reported at the line of the test that called it. */
struct source_line {
    const char *file;
    int line;
};

#define THIS_LINE ((struct source_line){__FILE__, __LINE__})

_Noreturn void fail_test_at(struct source_line, const char *format, ...) PRINTF_LIKE(2, 3);

enum { JSON_TREE_DEPTH = 12 };

/* A writer that adds to a jansson value. It fails the test on a repeated key, on a key in a list
 * and on a string that is not UTF-8. */
struct json_tree {
    struct writer writer;
    json_t *open[JSON_TREE_DEPTH];
    int depth;
};

struct writer *json_tree_in(struct json_tree *, json_t *object_or_array);

/* Takes a reference and holds it until the test ends. What the functions below return is held so
 * already. */
json_t *json_held(json_t *);

/* Parses "{'seat': 0}". */
json_t *json_of(const char *single_quoted);
const char *json_text(const json_t *);

/* The value at a path such as "figures.0.seat", or NULL. */
json_t *json_at(const json_t *, const char *path);
int integer_at(const json_t *, const char *path);

/* Whether `actual` is like `pattern`, where an object may have more keys than its pattern. */
bool json_fits(const json_t *actual, const json_t *pattern);

#define expect_json(actual, pattern) expect_json_at(THIS_LINE, actual, pattern)
void expect_json_at(struct source_line, const json_t *actual, const char *pattern);

#endif
