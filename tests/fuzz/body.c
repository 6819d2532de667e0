/* A body: its character set, its JSON, and a field of every kind. The first byte picks the
 * Content-Type. */
#include <string.h>

#include "api/base/json_writer.h"
#include "api/base/utf8.h"
#include "api/http/charset.h"
#include "api/http/input.h"
#include "tests/fuzz/targets.h"

static bool read_fields(json_t *body, struct problem *problem)
{
    const char *name = "ab", *note = "";
    int64_t age = 1, when = 0;
    json_t *seats = NULL, *clock = NULL;
    bool hints;
    int scope = 0;
    const struct input seat = {"seat", .text = &note};
    const struct input clock_fields[] = {{"bank", .integer = &age, .min = 1, .max = 9}, {0}};
    const struct input fields[] = {
        {"name", .text = &name, .required = true, .min = 2, .max = 32},
        {"note", .text = &note, .multiline = true},
        {"age", .integer = &age, .min = 1, .max = 150},
        {"hints", .boolean = &hints},
        {"scope", .choice = &scope, .choices = (const char *const[]){"read", "play", NULL}},
        {"when", .timestamp = &when},
        {"seats", .list = &seats, .max = 6},
        {"clock", .object = &clock},
        {0},
    };

    if (!input_object(body, "", fields, problem) ||
        (clock && !input_object(clock, "/clock", clock_fields, problem)))
        return false;
    for (size_t i = 0; i < json_array_size(seats); i++)
        if (!input_item(seats, "/seats", i, &seat, problem))
            return false;
    require(utf8_count(name) >= 2 && utf8_count(name) <= 32 && !strpbrk(name, "\r\n\t\x1B"));
    require(age >= 1 && age <= 150 && scope >= 0 && scope <= 1);
    return true;
}

static bool read_body(struct buffer *body, const char *content_type, struct problem *problem)
{
    if (!charset_decode(body, content_type, problem))
        return false;
    require(strlen(buffer_string(body)) == body->length);
    require(utf8_valid_length(body->bytes, body->length) == body->length);

    json_t *json = input_parse(body->bytes, body->length, problem);
    bool read = json && read_fields(json, problem);

    json_decref(json);
    return read;
}

static bool run(const uint8_t *bytes, size_t length)
{
    struct buffer body = {0}, answer = {0};
    struct json_writer json;
    struct writer *out = json_writer_start(&json, &answer);
    struct problem problem;

    if (length == 0)
        return false;
    buffer_add(&body, bytes + 1, length - 1);
    open_object(out, NULL);
    write_string(out, "as_sent", buffer_string(&body));

    bool read =
        read_body(&body, bytes[0] == 'w' ? "text/plain; charset=windows-1252" : NULL, &problem);

    if (!read) {
        require(problem_status(problem.code) / 100 == 4 && problem.detail[0]);
        problem_describe(&problem, out);
    }
    close_object(out);
    require_json(answer.bytes, answer.length);
    buffer_free(&body);
    buffer_free(&answer);
    return read;
}

static void seeds(take_seed *take)
{
    static const char full[] = "u{\"name\": \"Zo\u00EB \\ud83c\\udff0\", \"note\": \"a\\r\\nb\", "
                               "\"age\": 90.0, \"hints\": true,"
                               "\"scope\": \"Play\", \"when\": \"2026-12-25T18:00:00.5+01:00\", "
                               "\"seats\": [\"me\", \"open\"],"
                               "\"clock\": {\"bank\": 3e0}}";
    static const char marked[] = "u\xEF\xBB\xBF{\"NAME\": \"ada\"}\r\n";
    static const char windows[] = "w{\"name\": \"Zo\xEB \x80\"}";
    static const char wide[] = "u\xFF\xFE{\0\"\0n\0a\0m\0e\0\"\0:\0\"\0z\0\x3C\xD8\xF0\xDF\"\0}\0";

    take(full, sizeof full - 1);
    take(marked, sizeof marked - 1);
    take(windows, sizeof windows - 1);
    take(wide, sizeof wide - 1);
}

const struct fuzz_target body_target = {"body", run, seeds};
