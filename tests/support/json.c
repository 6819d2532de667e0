#include "tests/support/json.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

void fail_test_at(struct source_line where, const char *format, ...)
{
    char buffer[3000]; /* Check refuses a message of 4 KiB */
    struct text message = text_in(buffer, sizeof buffer);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&message, format, arguments);
    va_end(arguments);
    _ck_assert_failed(where.file, where.line, "", "%s", message.chars);
}

static void add(struct writer *out, const char *key, json_t *value)
{
    struct json_tree *tree = (struct json_tree *)out;
    json_t *parent = tree->open[tree->depth];

    if (!value)
        fail_test_at(THIS_LINE, "%s is not UTF-8", key ? key : "an item");
    if (json_is_array(parent) != !key)
        fail_test_at(THIS_LINE, "%s", key ? "an item of a list has a key" : "a field has no key");
    if (key && json_object_get(parent, key))
        fail_test_at(THIS_LINE, "%s is written twice", key);
    if (key)
        json_object_set_new(parent, key, value);
    else
        json_array_append_new(parent, value);
}

static void descend(struct writer *out, const char *key, json_t *value)
{
    struct json_tree *tree = (struct json_tree *)out;

    add(out, key, value);
    if (++tree->depth == JSON_TREE_DEPTH)
        fail_test_at(THIS_LINE, "values are nested too deep, or left open");
    tree->open[tree->depth] = value;
}

static void ascend(struct writer *out, json_type type)
{
    struct json_tree *tree = (struct json_tree *)out;

    if (tree->depth == 0 || json_typeof(tree->open[tree->depth]) != type)
        fail_test_at(THIS_LINE, "something is closed that was not opened");
    tree->depth--;
}

static void begin_object(struct writer *out, const char *key)
{
    descend(out, key, json_object());
}

static void end_object(struct writer *out)
{
    ascend(out, JSON_OBJECT);
}

static void begin_list(struct writer *out, const char *key)
{
    descend(out, key, json_array());
}

static void end_list(struct writer *out)
{
    ascend(out, JSON_ARRAY);
}

static void add_integer(struct writer *out, const char *key, int64_t value)
{
    add(out, key, json_integer(value));
}

static void add_boolean(struct writer *out, const char *key, bool value)
{
    add(out, key, json_boolean(value));
}

static void add_string(struct writer *out, const char *key, const char *value)
{
    add(out, key, value ? json_string(value) : json_null());
}

struct writer *json_tree_in(struct json_tree *tree, json_t *object_or_array)
{
    static const struct writer_format format = {.open_object = begin_object,
                                                .close_object = end_object,
                                                .open_list = begin_list,
                                                .close_list = end_list,
                                                .integer = add_integer,
                                                .boolean = add_boolean,
                                                .string = add_string};

    *tree = (struct json_tree){{&format}, {object_or_array}, 0};
    return &tree->writer;
}

json_t *json_held(json_t *value)
{
    static json_t *held;

    if (!held)
        held = json_array();
    json_array_append_new(held, value);
    return value;
}

json_t *json_of(const char *single_quoted)
{
    char *text = strdup(single_quoted);
    json_error_t error;

    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';

    json_t *value = json_loads(text, JSON_DECODE_ANY, &error);
    free(text);
    if (!value)
        fail_test_at(THIS_LINE, "%s in %s", error.text, single_quoted);
    return json_held(value);
}

const char *json_text(const json_t *value)
{
    char *text = json_dumps(value, JSON_ENCODE_ANY);
    json_t *held = json_held(json_string(text ? text : "nothing"));

    free(text);
    return json_string_value(held);
}

json_t *json_at(const json_t *value, const char *path)
{
    size_t length = strcspn(path, ".");
    json_t *inner = json_is_array(value) ? json_array_get(value, strtoul(path, NULL, 10))
                                         : json_object_getn(value, path, length);

    return path[length] ? json_at(inner, path + length + 1) : inner;
}

int integer_at(const json_t *value, const char *path)
{
    if (!json_is_integer(json_at(value, path)))
        fail_test_at(THIS_LINE, "no integer at %s in %s", path, json_text(value));
    return (int)json_integer_value(json_at(value, path));
}

bool json_fits(const json_t *actual, const json_t *pattern)
{
    const char *key;
    json_t *value;
    size_t index;

    if (json_is_object(actual) && json_is_object(pattern)) {
        json_object_foreach((json_t *)pattern, key, value)
        {
            if (!json_fits(json_object_get(actual, key), value))
                return false;
        }
        return true;
    }
    if (json_is_array(actual) && json_is_array(pattern)) {
        json_array_foreach(pattern, index, value)
        {
            if (!json_fits(json_array_get(actual, index), value))
                return false;
        }
        return json_array_size(actual) == json_array_size(pattern);
    }
    return json_equal(actual, pattern);
}

void expect_json_at(struct source_line where, const json_t *actual, const char *pattern)
{
    if (!json_fits(actual, json_of(pattern)))
        fail_test_at(where, "expected %s, got %s", pattern, json_text(actual));
}
