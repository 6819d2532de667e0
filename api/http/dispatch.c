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

enum { METHODS_SIZE = 64 };

static bool refuse_with(struct exchange *exchange, const struct problem *problem)
{
    reply_problem(&exchange->reply, problem);
    return false;
}

bool dispatch_target(struct exchange *exchange, const char *target)
{
    struct problem problem;

    return head_check_target(target, &problem) || refuse_with(exchange, &problem);
}

void dispatch_refuse_large_body(struct exchange *exchange)
{
    struct problem problem;

    head_fail_large_body(&problem);
    refuse_with(exchange, &problem);
}

/* Any path passes, so that a page can go on to read the 404 or 405. */
static void answer_preflight(struct exchange *exchange, const char *methods)
{
    struct reply *reply = &exchange->reply;
    const char *asked = pairs_find(&exchange->headers, "Access-Control-Request-Headers");

    reply_empty(reply, 204);
    reply_header(reply, "Allow", "%s", methods);
    reply_header(reply, "Access-Control-Allow-Methods",
                 "GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS");
    reply_header(reply, "Access-Control-Allow-Headers", "%.1000s",
                 asked && *asked
                     ? asked
                     : "Authorization, Content-Type, Idempotency-Key, If-Match, If-None-Match, "
                       "Last-Event-ID, Prefer");
    reply_header(reply, "Access-Control-Max-Age", "86400");
}

static bool answer_without_route(struct exchange *exchange)
{
    char methods[METHODS_SIZE];
    struct text text = text_in(methods, sizeof methods);
    bool known = route_methods(exchange->routes, exchange->path, &text);

    if (strcmp(exchange->method, "OPTIONS") == 0) {
        answer_preflight(exchange, methods);
    } else if (known) {
        reply_fail(&exchange->reply, PROBLEM_METHOD_NOT_ALLOWED,
                   "This path takes %s, and not %.20s.", methods, exchange->method);
        reply_header(&exchange->reply, "Allow", "%s", methods);
    } else {
        reply_fail(&exchange->reply, PROBLEM_NOT_FOUND,
                   "No route has the path %.200s. /openapi.yaml lists them all.", exchange->path);
    }
    return false;
}

static bool read_wait(struct exchange *exchange, struct problem *problem)
{
    const char *text = pairs_find(&exchange->query, "wait");

    if (!text || !(exchange->route->flags & ROUTE_WAITS))
        return true;

    char *end;
    double seconds = strtod(text, &end);

    if (*end || !(seconds >= 0 && seconds <= MAX_WAIT_SECONDS))
        return fail_at(problem, PROBLEM_INVALID_FIELD, "wait",
                       "wait must be a number of seconds from 0 to %d.", MAX_WAIT_SECONDS);
    exchange->wait_until = time_monotonic() + (int64_t)(seconds * SECOND);
    return true;
}

/* Some proxies add their hop to the last header, and some add a header of their own. */
static struct address find_client(const struct exchange *exchange)
{
    const struct networks *trusted = &exchange->service->settings.trusted_proxies;
    struct address client = exchange->peer;

    for (size_t i = exchange->headers.count; i > 0; i--) {
        const struct pair *header = &exchange->headers.items[i - 1];

        if (strcasecmp(header->name, "X-Forwarded-For") == 0 &&
            !header_trace_client(header->value, trusted, &client))
            break;
    }
    return client;
}

bool dispatch_head(struct exchange *exchange)
{
    const struct route *route = route_find(exchange->routes, exchange->method, exchange->path);
    struct problem problem;

    exchange->route = route;
    exchange->client = find_client(exchange);
    if (!head_check(exchange, &problem))
        return refuse_with(exchange, &problem);
    if (!route)
        return answer_without_route(exchange);
    if (!(route->flags & ROUTE_UNLIMITED) &&
        !limit_requests(exchange->service, &exchange->client, &problem))
        return refuse_with(exchange, &problem);
    exchange->stream.wanted =
        (route->flags & ROUTE_STREAMS) && strcmp(exchange->method, "GET") == 0 &&
        header_lists(pairs_find(&exchange->headers, "Accept"), "text/event-stream");
    return read_wait(exchange, &problem) || refuse_with(exchange, &problem);
}

bool dispatch_body(struct exchange *exchange)
{
    struct problem problem;

    return charset_decode(&exchange->body, pairs_find(&exchange->headers, "Content-Type"),
                          &problem) ||
           refuse_with(exchange, &problem);
}

static void run_handler(struct run *run, struct reply *reply)
{
    struct request *request = &run->request;
    const struct route *route = request->route;
    struct problem problem;

    request_queue_token(request);
    if ((!(route->flags & ROUTE_LATE_AUTH) || !run->token) &&
        !request_authorize(request, &problem)) {
        reply_problem(reply, &problem);
        return;
    }
    route->handler(request, reply);
    if (reply->next == NEXT_SEND && reply->status == 0) {
        log_event(LOG_ERROR, "no_answer", "%s %s gave no answer.", route->method, route->pattern);
        reply_fail(reply, PROBLEM_INTERNAL, "The server has a fault: it gave no answer.");
    }
    if (!run->authorization_asked && reply->status < 500 && !request_authorize(request, &problem))
        reply_problem(reply, &problem);
}

void dispatch_handler(struct exchange *exchange)
{
    struct run run = {.request = {
                          .service = exchange->service,
                          .route = exchange->route,
                          .arena = &run.arena,
                          .client = exchange->client,
                          .id = exchange->id,
                          .path = exchange->path,
                          .body = exchange->body.length ? buffer_string(&exchange->body) : "",
                          .body_length = exchange->body.length,
                          .exchange = exchange,
                      }};

    reply_clear(&exchange->reply);
    if ((exchange->route->flags & ROUTE_SLOW) && reply_on_worker(&exchange->reply))
        return;
    exchange->run = &run;
    route_matches(exchange->route->pattern, exchange->path, &run.arena, &run.parameters);
    run_handler(&run, &exchange->reply);
    exchange->player = run.request.caller.player;
    exchange->run = NULL;
    if (run.db)
        db_release(run.db);
    json_decref(run.json);
    arena_free(&run.arena);
}

static bool client_has_it(const struct exchange *exchange)
{
    const char *etag = reply_find_header(&exchange->reply, "ETag");

    return etag && exchange->reply.status == 200 && strcmp(exchange->route->method, "GET") == 0 &&
           header_matches_etag(pairs_find(&exchange->headers, "If-None-Match"), etag);
}

void dispatch_finish(struct exchange *exchange)
{
    struct reply *reply = &exchange->reply;

    if (reply->json.out)
        buffer_add(&reply->body, "\n", 1); /* so that a shell's prompt starts its own line */
    if (client_has_it(exchange))
        reply->status = 304;
    compress_reply(exchange);
    if (!reply_find_header(reply, "Cache-Control"))
        reply_header(reply, "Cache-Control", "no-store");
    reply_header(reply, "X-Request-Id", "%s", exchange->id);
    reply_header(reply, "X-Content-Type-Options", "nosniff");
    reply_header(reply, "Access-Control-Allow-Origin", "*");
    reply_header(reply, "Access-Control-Expose-Headers", "%s",
                 "ETag, Location, Retry-After, Allow, X-Request-Id, *");
}
