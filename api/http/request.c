#include "api/http/request.h"

#include <string.h>

#include "api/base/utf8.h"
#include "api/http/charset.h"
#include "api/http/headers.h"
#include "api/http/http_request.h"

const char *pairs_find(const struct pairs *pairs, const char *name)
{
    for (size_t i = pairs->count; i > 0; i--)
        if (strcasecmp(pairs->items[i - 1].name, name) == 0)
            return pairs->items[i - 1].value;
    return NULL;
}

bool http_may_have_written(const struct http_request *http)
{
    return strcmp(http->route->method, "GET") != 0;
}

const char *request_parameter(const struct request *request, const char *name)
{
    const struct path_parameters *parameters = &request->http->call->parameters;

    for (int i = 0; i < parameters->count; i++)
        if (strcmp(parameters->items[i].name, name) == 0)
            return parameters->items[i].value;
    return NULL;
}

const char *request_query(const struct request *request, const char *name)
{
    return pairs_find(&request->http->query, name);
}

const char *request_header(const struct request *request, const char *name)
{
    const char *sent = pairs_find(&request->http->headers, name);

    if (!sent)
        return NULL;

    size_t length = strlen(sent);

    while (length > 0 && strchr(" \t\r", sent[length - 1]))
        length--;
    if (utf8_valid_length(sent, length) == length)
        return sent[length] ? arena_copy(request->arena, sent, length) : sent;

    struct buffer decoded = {0};

    /* Older clients use this encoding in headers. */
    charset_from_windows(sent, length, &decoded);

    const char *value = arena_copy(request->arena, decoded.bytes, decoded.length);

    buffer_free(&decoded);
    return value;
}

bool request_header_has(const struct request *request, const char *name, const char *item)
{
    const struct pairs *headers = &request->http->headers;

    for (size_t i = 0; i < headers->count; i++)
        if (strcasecmp(headers->items[i].name, name) == 0 &&
            header_lists(headers->items[i].value, item))
            return true;
    return false;
}

struct db *request_db(struct request *request)
{
    struct handler_call *call = request->http->call;

    if (call->db)
        return call->db;
    call->db = db_acquire(request->service->pool);
    if (!request->http->on_slow_worker)
        db_allow_batching(call->db);
    return call->db;
}

/* A browser's EventSource cannot send a header, so a stream may have its token in the query. */
static const char *sent_token(const struct request *request)
{
    const char *authorization = request_header(request, "Authorization");

    if (authorization)
        return header_bearer_token(authorization);
    return request->http->stream.wanted ? request_query(request, "access_token") : NULL;
}

void request_queue_token(struct request *request)
{
    struct handler_call *call = request->http->call;

    call->token = request->route->flags & ROUTE_STATIC ? NULL : sent_token(request);
    if (call->token)
        request->service->authenticator->queue(request_db(request), call->token, &call->token_rows);
}

static bool authorize_anonymous(const struct request *request, struct problem *problem)
{
    const char *authorization = request_header(request, "Authorization");

    if (request->route->flags & ROUTE_STATIC)
        return true;
    if (authorization && *authorization)
        return fail(problem, PROBLEM_UNAUTHORIZED,
                    "The Authorization header must be \"Bearer \" and then a token.");
    return request->route->scope == SCOPE_NONE ||
           fail(problem, PROBLEM_UNAUTHORIZED, "Send \"Authorization: Bearer TOKEN\". %s",
                request->service->authenticator->advice);
}

static bool identify(struct request *request, struct problem *problem)
{
    struct handler_call *call = request->http->call;
    struct db *db = request_db(request);

    /* A late look-up is lost if the statements that it travelled with failed. */
    if (!call->token_rows.result && db_failure(db)->kind != DB_NO_FAILURE)
        request->service->authenticator->queue(db, call->token, &call->token_rows);
    if (!call->token_rows.result && !db_flush(db))
        return fail_database(problem, db);
    call->token_rows.at = -1;
    if (request->service->authenticator->read(db, &call->token_rows, request->route,
                                              &request->caller, problem))
        return true;
    request->caller = (struct caller){0};
    return false;
}

bool request_authorize(struct request *request, struct problem *problem)
{
    static const char *const scope_names[] = {"none", "read", "play", "account"};
    struct handler_call *call = request->http->call;

    call->authorization_asked = true;
    if (call->authorized)
        return true;
    if (!call->token)
        return authorize_anonymous(request, problem);
    if (!identify(request, problem))
        return false;
    if (request->caller.scope < request->route->scope)
        return fail(problem, PROBLEM_INSUFFICIENT_SCOPE,
                    "This needs a token with the scope \"%s\", and yours has \"%s\".",
                    scope_names[request->route->scope], scope_names[request->caller.scope]);
    call->authorized = true;
    return true;
}
