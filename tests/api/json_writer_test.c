#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/json_writer.h"
#include "tests/support/suite.h"

enum { LONGEST = 200 };

/* The buffer starts with `room` bytes, so that it must grow at any point of the document. */
static void assert_reads_back(const char *text, size_t room)
{
    struct buffer buffer = {.bytes = malloc(room), .size = room};
    struct json_writer json;
    struct writer *out = json_writer_start(&json, &buffer);

    open_object(out, NULL);
    write_string(out, text, text);
    open_object(out, "inner");
    write_integer(out, text, INT64_MIN);
    close_object(out);
    close_object(out);

    json_t *read = json_loadb(buffer.bytes, buffer.length, 0, NULL);
    json_t *expected = json_pack("{ss s{sI}}", text, text, "inner", text, (json_int_t)INT64_MIN);

    ck_assert_msg(json_equal(read, expected), "%.*s", (int)buffer.length, buffer.bytes);
    json_decref(read);
    json_decref(expected);
    buffer_free(&buffer);
}

START_TEST(keys_and_strings_of_any_length_read_back)
{
    static const char *const endings[] = {"", "\"", "\\", "\n", "\x01\x02\x03\x7F", "é", "\"plain"};

    for (size_t length = 0; length < LONGEST; length++) {
        for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
            char text[2 * LONGEST];

            memset(text, 'a', length);
            memcpy(text + length, endings[i], strlen(endings[i]) + 1);
            assert_reads_back(text, 1 + (length * 7 + i * 31) % (3 * (size_t)LONGEST));
        }
    }
}
END_TEST

START_TEST(a_broken_byte_becomes_the_replacement_character)
{
    struct buffer buffer = {0};
    struct json_writer json;

    write_string(json_writer_start(&json, &buffer), NULL, "a\xFFz\xC3");
    ck_assert_str_eq(buffer_string(&buffer), "\"a\xEF\xBF\xBDz\xEF\xBF\xBD\"");
    buffer_free(&buffer);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("json_writer", keys_and_strings_of_any_length_read_back,
                    a_broken_byte_becomes_the_replacement_character);
}
