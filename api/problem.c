#include "api/problem.h"

#include <string.h>

static const struct {
    int status;
    const char *name, *title;
} kinds[] = {[PROBLEM_NONE] = {500, "internal_error", "The server has a fault"},
#define X(code, status, name, title) [PROBLEM_##code] = {status, name, title},
             PROBLEMS(X)
#undef X
};

bool fail_with_list(struct problem *problem, enum problem_code code, const char *pointer,
                    const char *format, va_list arguments)
{
    /* Built aside, because the arguments may point into the problem that is being replaced. */
    struct problem made = {.code = code};
    struct text place = text_in(made.pointer, sizeof made.pointer);
    struct text detail = text_in(made.detail, sizeof made.detail);

    text_add_string(&place, pointer ? pointer : "");
    text_add_list(&detail, format, arguments);
    *problem = made;
    return false;
}

bool fail(struct problem *problem, enum problem_code code, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    fail_with_list(problem, code, "", format, arguments);
    va_end(arguments);
    return false;
}

bool fail_at(struct problem *problem, enum problem_code code, const char *pointer,
             const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    fail_with_list(problem, code, pointer, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_limit(struct problem *problem, const char *reason, int64_t limit, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    fail_with_list(problem, PROBLEM_LIMIT_REACHED, "", format, arguments);
    va_end(arguments);
    problem->limit = limit;
    return fail_because(problem, reason);
}

bool fail_because(struct problem *problem, const char *reason)
{
    problem->reason = reason;
    return false;
}

void pointer_join(char joined[PROBLEM_POINTER_SIZE], const char *pointer, const char *key)
{
    struct text text = text_in(joined, PROBLEM_POINTER_SIZE);

    text_add_string(&text, pointer ? pointer : "");
    text_add_string(&text, "/");
    while (*key && text.length + 1 < text.size) {
        size_t plain = strcspn(key, "~/");

        if (plain > 0)
            text_add_chars(&text, key, plain);
        else
            text_add_string(&text, *key == '~' ? "~0" : "~1");
        key += plain > 0 ? plain : 1;
    }
}

bool fail_refused(struct problem *problem, enum problem_code code, const char *pointer,
                  const struct refusal *why)
{
    char joined[PROBLEM_POINTER_SIZE];

    if (why->field)
        pointer_join(joined, pointer, why->field);
    fail_at(problem, code, why->field ? joined : pointer, "%s", why->detail);
    problem->reason = why->reason;
    return false;
}

bool fail_database(struct problem *problem, const struct db *db)
{
    switch (db_failure(db)->kind) {
    case DB_UNAVAILABLE:
        return fail(problem, PROBLEM_DATABASE_UNAVAILABLE,
                    "The database is not available, and nothing was changed. Try again shortly.");
    case DB_DOUBTFUL:
        return fail(problem, PROBLEM_OUTCOME_UNKNOWN,
                    "The database was lost while saving. Send the request again with the same "
                    "Idempotency-Key, or look whether it took effect.");
    case DB_CONTENDED:
        return fail(problem, PROBLEM_SERVER_BUSY,
                    "Another request was in the way, and nothing was changed. Try again.");
    default:
        return fail(problem, PROBLEM_INTERNAL,
                    "The server has a fault. Give its operator this answer's X-Request-Id.");
    }
}

int problem_status(enum problem_code code)
{
    return kinds[code].status;
}

const char *problem_name(enum problem_code code)
{
    return kinds[code].name;
}

void problem_describe(const struct problem *problem, struct writer *out)
{
    char type[64];
    struct text text = text_in(type, sizeof type);

    text_add(&text, "urn:bastide:problem:%s", problem_name(problem->code));
    write_string(out, "type", type);
    write_string(out, "title", kinds[problem->code].title);
    write_integer(out, "status", problem_status(problem->code));
    write_string(out, "code", problem_name(problem->code));
    if (problem->reason)
        write_string(out, "reason", problem->reason);
    if (problem->pointer[0])
        write_string(out, "pointer", problem->pointer);
    if (problem->limit)
        write_integer(out, "limit", problem->limit);
    if (problem->period)
        write_integer(out, "period", problem->period);
    if (problem->retry_after)
        write_integer(out, "retry_after", problem->retry_after);
    write_string(out, "detail", problem->detail);
}
