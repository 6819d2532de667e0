#include "api/http/request.h"

#include <string.h>

#include "api/base/utf8.h"
#include "api/http/charset.h"
#include "api/http/exchange.h"
#include "api/http/headers.h"

const char *pairs_find(const struct pairs *pairs, const char *name)
{
    for (size_t i = pairs->count; i > 0; i--)
        if (strcasecmp(pairs->items[i - 1].name, name) == 0)
            return pairs->items[i - 1].value;
    return NULL;
}

const char *request_parameter(const struct request *request, const char *name)
{
    const struct path_parameters *parameters = &request->exchange->run->parameters;

    for (int i = 0; i < parameters->count; i++)
        if (strcmp(parameters->items[i].name, name) == 0)
            return parameters->items[i].value;
    return NULL;
}

const char *request_query(const struct request *request, const char *name)
{
    return pairs_find(&request->exchange->query, name);
}

const char *request_header(const struct request *request, const char *name)
{
    const char *sent = pairs_find(&request->exchange->headers, name);

    if (!sent)
        return NULL;

    size_t length = strlen(sent);

    while (length > 0 && strchr(" \t\r", sent[length - 1]))
        length--;
    if (utf8_valid_length(sent, length) == length)
        return sent[length] ? arena_copy(request->arena, sent, length) : sent;

    struct buffer decoded = {0};

    charset_from_windows(sent, length, &decoded); /* what HTTP headers were in of old */

    const char *value = arena_copy(request->arena, decoded.bytes, decoded.length);

    buffer_free(&decoded);
    return value;
}

bool request_header_has(const struct request *request, const char *name, const char *item)
{
    const struct pairs *headers = &request->exchange->headers;

    for (size_t i = 0; i < headers->count; i++)
        if (strcasecmp(headers->items[i].name, name) == 0 &&
            header_lists(headers->items[i].value, item))
            return true;
    return false;
}

struct db *request_db(struct request *request)
{
    struct run *run = request->exchange->run;

    if (run->db)
        return run->db;
    run->db = db_acquire(request->service->pool);
    if (!request->exchange->on_worker)
        db_share_trips(run->db);
    return run->db;
}

/* A browser's EventSource cannot send a header, so a stream may have its token in the query. */
static const char *sent_token(const struct request *request)
{
    const char *authorization = request_header(request, "Authorization");

    if (authorization)
        return header_bearer_token(authorization);
    return request->exchange->stream.wanted ? request_query(request, "access_token") : NULL;
}

void request_queue_token(struct request *request)
{
    struct run *run = request->exchange->run;

    run->token = request->route->flags & ROUTE_STATIC ? NULL : sent_token(request);
    if (run->token)
        auth_queue(request_db(request), run->token, &run->token_rows);
}

static bool authorize_anonymous(const struct request *request, struct problem *problem)
{
    const char *authorization = request_header(request, "Authorization");

    if (request->route->flags & ROUTE_STATIC)
        return true;
    if (authorization && *authorization)
        return fail(problem, PROBLEM_UNAUTHORIZED,
                    "The Authorization header must be \"Bearer \" and then a token.");
    return request->route->scope == SCOPE_NONE || fail(problem, PROBLEM_UNAUTHORIZED,
                                                       "Send \"Authorization: Bearer TOKEN\". POST "
                                                       "/v1/players gives a new player a token.");
}

static bool identify(struct request *request, struct problem *problem)
{
    struct run *run = request->exchange->run;
    struct db *db = request_db(request);

    /* A late look-up is lost if the statements that it travelled with failed. */
    if (!run->token_rows.result && db_failure(db)->kind != DB_NO_FAILURE)
        auth_queue(db, run->token, &run->token_rows);
    if (!run->token_rows.result && !db_flush(db))
        return fail_database(problem, db);
    run->token_rows.at = -1;
    if (auth_read(&run->token_rows, &request->caller))
        return true;
    request->caller = (struct caller){0};
    return fail(problem, PROBLEM_UNAUTHORIZED,
                "The token is not known: it is mistyped, or was revoked. POST /v1/tokens gives a "
                "new one for a name and a password.");
}

bool request_authorize(struct request *request, struct problem *problem)
{
    static const char *const scope_names[] = {"none", "read", "play", "account"};
    struct run *run = request->exchange->run;

    run->authorization_asked = true;
    if (run->authorized)
        return true;
    if (!run->token)
        return authorize_anonymous(request, problem);
    if (!identify(request, problem))
        return false;
    if (request->caller.scope < request->route->scope)
        return fail(problem, PROBLEM_INSUFFICIENT_SCOPE,
                    "This needs a token with the scope \"%s\", and yours has \"%s\".",
                    scope_names[request->route->scope], scope_names[request->caller.scope]);
    run->authorized = true;
    return true;
}
