/* Parsing a body as JSON, and saying what a body that is not JSON most likely is. */
#include "api/http/input.h"

#include <string.h>

#include "api/http/http_request.h"
#include "api/http/limits.h"

static bool nests_too_deep(const char *text, size_t length)
{
    bool quoted = false;
    int depth = 0;

    for (size_t i = 0; i < length && depth <= MAX_JSON_DEPTH; i++) {
        if (text[i] == '"')
            quoted = !quoted;
        else if (quoted)
            i += text[i] == '\\';
        else
            depth += (text[i] == '[' || text[i] == '{') - (text[i] == ']' || text[i] == '}');
    }
    return depth > MAX_JSON_DEPTH;
}

static const char *advice_for(const char *text, size_t length, const json_error_t *error)
{
    bool has_quotes = memchr(text, '"', length) != NULL;
    bool has_braces = memchr(text, '{', length) != NULL;

    if (json_error_code(error) == json_error_duplicate_key)
        return " Give each field once.";
    if (memmem(text, length, "\u201C", strlen("\u201C")))
        return " Curly quotes must be straight ones.";
    if (has_braces && !has_quotes)
        return " Names and strings need double quotes, which your shell may have removed.";
    if (!has_braces && memchr(text, '=', length))
        return " It looks like a form: send {\"name\": \"value\"} instead.";
    return "";
}

static void explain(const char *text, size_t length, const json_error_t *error,
                    struct problem *problem)
{
    enum json_error_code code = json_error_code(error);

    if (code == json_error_out_of_memory)
        out_of_memory();
    if (code == json_error_numeric_overflow)
        fail(problem, PROBLEM_INVALID_FIELD, "The number at line %d, column %d is too large.",
             error->line, error->column);
    else if (code == json_error_null_character || code == json_error_null_byte_in_key)
        fail(problem, PROBLEM_UNREADABLE_BODY, "The string at line %d, column %d holds a NUL.",
             error->line, error->column);
    else
        fail(problem, PROBLEM_UNREADABLE_BODY,
             "The body is not valid JSON at line %d, column %d: %s.%s", error->line, error->column,
             error->text, advice_for(text, length, error));
}

json_t *input_parse(const char *text, size_t length, struct problem *problem)
{
    const size_t flags = JSON_REJECT_DUPLICATES | JSON_DECODE_ANY;
    json_error_t error;

    if (nests_too_deep(text, length)) {
        fail(problem, PROBLEM_UNREADABLE_BODY, "JSON may nest %d levels deep.", MAX_JSON_DEPTH);
        return NULL;
    }

    json_t *json = json_loadb(text, length, flags, &error);

    /* A huge integer is read again as a real, so that its field can refuse it and state the range.
     */
    if (!json && json_error_code(&error) == json_error_numeric_overflow)
        json = json_loadb(text, length, flags | JSON_DECODE_INT_AS_REAL, &error);
    if (!json)
        explain(text, length, &error, problem);
    return json;
}

json_t *input_json(struct request *request, struct problem *problem)
{
    struct handler_call *call = request->http->call;

    if (call->json)
        return call->json;
    if (strspn(request->body, " \t\r\n") == request->body_length)
        call->json = json_object();
    else
        call->json = input_parse(request->body, request->body_length, problem);
    return call->json;
}
