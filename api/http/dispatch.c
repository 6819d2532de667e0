#include "api/http/dispatch.h"

#include <stdlib.h>
#include <string.h>

#include "api/base/log.h"
#include "api/base/time.h"
#include "api/http/charset.h"
#include "api/http/compress.h"
#include "api/http/head.h"
#include "api/http/headers.h"
#include "api/http/limiter.h"
#include "api/http/limits.h"
#include "api/http/reply_budget.h"
#include "api/http/reply_cache.h"

enum { METHODS_SIZE = 64 };

static bool refuse_with(struct http_request *http, const struct problem *problem)
{
    reply_problem(&http->reply, problem);
    return false;
}

void dispatch_target(struct http_request *http, const char *target)
{
    http->target.length = strlen(target);
    http->target.has_nul = strstr(target, "%00") != NULL;
}

/* A preflight succeeds for any path, so that a page can go on to read the 404 or 405. */
static void answer_preflight(struct http_request *http, const char *methods)
{
    struct reply *reply = &http->reply;
    const char *asked = pairs_find(&http->headers, "Access-Control-Request-Headers");

    reply_empty(reply, 204);
    reply_header(reply, "Allow", methods);
    reply_header(reply, "Access-Control-Allow-Methods",
                 "GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS");
    reply_header_format(
        reply, "Access-Control-Allow-Headers", "%.1000s",
        asked && *asked ? asked
                        : "Authorization, Content-Type, Idempotency-Key, If-Match, If-None-Match, "
                          "Last-Event-ID, Prefer");
    reply_header(reply, "Access-Control-Max-Age", "86400");
}

static bool answer_without_route(struct http_request *http)
{
    char methods[METHODS_SIZE];
    struct text text = text_in(methods, sizeof methods);
    bool known = route_methods(http->routes, http->path, &text);

    if (strcmp(http->method, "OPTIONS") == 0) {
        answer_preflight(http, methods);
    } else if (known) {
        reply_fail(&http->reply, PROBLEM_METHOD_NOT_ALLOWED, "This path takes %s, and not %.20s.",
                   methods, http->method);
        reply_header(&http->reply, "Allow", methods);
    } else {
        reply_fail(&http->reply, PROBLEM_NOT_FOUND,
                   "No route has the path %.200s. /openapi.yaml lists them all.", http->path);
    }
    return false;
}

static bool read_wait(struct http_request *http, struct problem *problem)
{
    const char *text = pairs_find(&http->query, "wait");

    if (!text || !(http->route->flags & ROUTE_WAITS))
        return true;

    char *end;
    double seconds = strtod(text, &end);

    if (*end || !(seconds >= 0 && seconds <= MAX_WAIT_SECONDS))
        return fail_at(problem, PROBLEM_INVALID_FIELD, "wait",
                       "wait must be a number of seconds from 0 to %d.", MAX_WAIT_SECONDS);
    http->wait_until = time_monotonic() + (int64_t)(seconds * SECOND);
    return true;
}

/* Some proxies add their hop to the last header, and some add a header of their own. */
static struct address find_client(const struct http_request *http)
{
    const struct networks *trusted = &http->service->settings.trusted_proxies;
    struct address client = http->peer;

    for (size_t i = http->headers.count; i > 0; i--) {
        const struct pair *header = &http->headers.items[i - 1];

        if (strcasecmp(header->name, "X-Forwarded-For") == 0 &&
            !header_trace_client(header->value, trusted, &client))
            break;
    }
    return client;
}

/* A request line may hold a whole URL, as it does when sent to a proxy (RFC 9112, section 3.2.2).
 */
static const char *without_origin(const char *target)
{
    if (strncasecmp(target, "http://", strlen("http://")) != 0 &&
        strncasecmp(target, "https://", strlen("https://")) != 0)
        return target;

    const char *path = strchr(strstr(target, "//") + 2, '/');

    return path ? path : "/";
}

bool dispatch_head(struct http_request *http)
{
    http->path = without_origin(http->path);

    const struct route *route = route_find(http->routes, http->method, http->path);
    struct problem problem;

    http->route = route;
    http->client = find_client(http);
    if (!head_check(http, &problem))
        return refuse_with(http, &problem);
    if (!route)
        return answer_without_route(http);
    if (!(route->flags & ROUTE_UNLIMITED) &&
        !limit_requests(http->service, &http->client, &problem))
        return refuse_with(http, &problem);
    http->stream.wanted = (route->flags & ROUTE_STREAMS) && strcmp(http->method, "GET") == 0 &&
                          header_lists(pairs_find(&http->headers, "Accept"), "text/event-stream");
    return read_wait(http, &problem) || refuse_with(http, &problem);
}

bool dispatch_body(struct http_request *http)
{
    struct problem problem;

    return charset_decode(&http->body, pairs_find(&http->headers, "Content-Type"), &problem) ||
           refuse_with(http, &problem);
}

static void run_handler(struct handler_call *call, struct reply *reply)
{
    struct request *request = &call->request;
    const struct route *route = request->route;
    struct problem problem;

    request_queue_token(request);
    if ((!(route->flags & ROUTE_LATE_AUTH) || !call->token) &&
        !request_authorize(request, &problem)) {
        reply_problem(reply, &problem);
        return;
    }
    route->handler(request, reply);
    if (reply->next == NEXT_SEND && reply->status == 0) {
        log_event(LOG_ERROR, "no_answer", "%s %s gave no answer.", route->method, route->pattern);
        reply_fail(reply, PROBLEM_INTERNAL, "The server has a fault: it gave no answer.");
    }
    if (!call->authorization_asked && reply->status < 500 && !request_authorize(request, &problem))
        reply_problem(reply, &problem);
}

static void finish_body(struct http_request *http)
{
    struct reply *reply = &http->reply;

    if (reply->finished)
        return;
    reply->finished = true;
    if (reply->json.out && !reply->continues_at)
        buffer_add(&reply->body, "\n", 1); /* so that a shell's prompt starts its own line */
    compress_reply(http);
}

static void make_reply(void *argument)
{
    struct http_request *http = argument;
    struct handler_call *call = http->call;

    route_matches(http->route->pattern, http->path, &call->arena, &call->parameters);
    run_handler(call, &http->reply);
    finish_body(http);
    reply_budget_charge(http);
}

static void refuse_for_lack_of_memory(struct http_request *http)
{
    log_event(LOG_ERROR, "out_of_memory", "%s %s ran out of memory.", http->route->method,
              http->route->pattern);
    if (http_may_have_written(http))
        reply_fail(
            &http->reply, PROBLEM_OUTCOME_UNKNOWN,
            "The server ran out of memory. Read how things stand before you send this again.");
    else
        reply_fail(&http->reply, PROBLEM_SERVER_BUSY,
                   "The server ran out of memory. Try again shortly.");
}

void dispatch_handler(struct http_request *http)
{
    struct handler_call call = {.request = {
                                    .service = http->service,
                                    .route = http->route,
                                    .arena = &call.arena,
                                    .client = http->client,
                                    .id = http->id,
                                    .path = http->path,
                                    .body = http->body.length ? buffer_string(&http->body) : "",
                                    .body_length = http->body.length,
                                    .http = http,
                                }};

    reply_clear(&http->reply);
    http->call = &call;

    bool had_memory = memory_guard(make_reply, http);

    if (!had_memory)
        reply_clear(&http->reply);
    http->player = call.request.caller.player;
    http->call = NULL;
    if (call.db)
        db_release(call.db);
    json_decref(call.json);
    arena_free(&call.arena);
    reply_cache_publish(http);
    if (!had_memory)
        refuse_for_lack_of_memory(http);
}

/* An answer with no Cache-Control of its own is no-store, so no client can have it. */
static bool client_has_it(const struct http_request *http)
{
    const char *etag = reply_find_header(&http->reply, "ETag");

    return etag && reply_find_header(&http->reply, "Cache-Control") && http->reply.status == 200 &&
           strcmp(http->route->method, "GET") == 0 &&
           header_matches_etag(pairs_find(&http->headers, "If-None-Match"), etag);
}

void dispatch_finish(struct http_request *http)
{
    struct reply *reply = &http->reply;

    finish_body(http);
    /* The body stays, unsent, because a 304 must state the length that the 200 would have. */
    if (client_has_it(http))
        reply->status = 304;
    if (!reply_find_header(reply, "Cache-Control"))
        reply_header(reply, "Cache-Control", "no-store");
    reply_header(reply, "X-Request-Id", http->id);
    reply_header(reply, "X-Content-Type-Options", "nosniff");
    if (http->route && (http->route->flags & ROUTE_NO_CORS))
        return;
    reply_header(reply, "Access-Control-Allow-Origin", "*");
    reply_header(reply, "Access-Control-Expose-Headers",
                 "ETag, Location, Retry-After, Allow, X-Request-Id, *");
}
