/* A request's path, query and headers, from dispatch to the answer's own headers. The input is
 * lines: the method, the path, then "?name=value" or "Name=value". */
#include <string.h>

#include "api/base/utf8.h"
#include "api/http/dispatch.h"
#include "api/http/feed.h"
#include "api/http/headers.h"
#include "api/http/input.h"
#include "tests/fuzz/targets.h"

enum { MOST_LINES = 80 };

static void require_utf8(const char *text)
{
    require(!text || utf8_valid_length(text, strlen(text)) == strlen(text));
}

static void route_feed(struct request *request, struct reply *reply)
{
    static const struct topic topic = {.name = "fuzz"};
    static const char *const parts[] = {"features", "labels", NULL};
    unsigned include;
    int64_t since;
    bool mine;
    const struct input fields[] = {{"include", .set = &include, .choices = parts},
                                   {"since", .timestamp = &since},
                                   {"mine", .boolean = &mine},
                                   {0}};
    struct problem problem;
    struct feed feed;

    if (!input_query(request, fields, &problem) || !feed_start(&feed, request, reply, &problem)) {
        reply_problem(reply, &problem);
        return;
    }
    require(feed.after >= -1 && feed.limit >= 1 && feed.limit <= MAX_PAGE_SIZE);
    for (int64_t cursor = 1; cursor <= 3; cursor++) {
        struct writer *out = cursor > feed.after ? feed_item(&feed, cursor) : NULL;

        if (out)
            write_string(out, "id", request_parameter(request, "id"));
    }
    feed_finish(&feed, &topic, "key");
}

static void route_echo(struct request *request, struct reply *reply)
{
    const char *key = request_header(request, "Idempotency-Key");

    require_utf8(key);
    require_utf8(request_query(request, "q"));
    require_utf8(request_parameter(request, "id"));
    require_utf8(request_parameter(request, "rest"));
    reply_empty(reply, request_header_has(request, "Prefer", "return=minimal") ? 204 : 200);
    reply_header(reply, "ETag", "\"14\"");
    reply_header_format(reply, "Location", "%s%s", request->path, key ? key : "");
}

static const struct route fuzz_routes[] = {
    {"GET", "/games/{id}/log", route_feed, SCOPE_NONE, ROUTE_STATIC | ROUTE_WAITS | ROUTE_STREAMS},
    {"GET", "/tiles/{id}.svg", route_echo, SCOPE_NONE, ROUTE_STATIC},
    {"POST", "/files/{id}/{rest...}", route_echo, SCOPE_NONE, ROUTE_STATIC},
    {0},
};

static void read_lines(char *lines, struct http_request *http)
{
    http->method = strsep(&lines, "\n");
    http->path = lines ? strsep(&lines, "\n") : "";
    for (int i = 0; lines && i < MOST_LINES; i++) {
        char *value = strsep(&lines, "\n");
        const char *name = strsep(&value, "=");
        struct pairs *pairs = name[0] == '?' ? &http->query : &http->headers;

        pairs->items[pairs->count++] = (struct pair){name + (name[0] == '?'), value ? value : ""};
    }
}

static void check_answer(struct http_request *http)
{
    const char *authorization = pairs_find(&http->headers, "Authorization");
    const char *token = authorization ? header_bearer_token(authorization) : NULL;
    struct reply *reply = &http->reply;
    struct pair header;

    require(!token || *token);
    dispatch_finish(http);
    require(reply->status < 500);
    for (size_t at = 0; reply_next_header(reply, &at, &header);)
        require(!strpbrk(header.value, "\r\n"));
    if (reply->json.out)
        require_json(reply->body.bytes, reply->body.length);
}

static bool run(const uint8_t *bytes, size_t length)
{
    struct service service = {0};
    struct pair headers[MOST_LINES], query[MOST_LINES];
    struct http_request http = {.service = &service,
                                .routes = fuzz_routes,
                                .headers.items = headers,
                                .query.items = query,
                                .reply.http = &http};
    struct buffer lines = {0};

    require(networks_from_text("::/128, 10.0.0.0/9", &service.settings.trusted_proxies));
    buffer_add(&lines, bytes, length);
    buffer_string(&lines);
    read_lines(lines.bytes, &http);
    dispatch_target(&http, http.path);
    if (dispatch_head(&http))
        dispatch_handler(&http);
    check_answer(&http);

    bool accepted = http.reply.status < 400;

    reply_clear(&http.reply);
    buffer_free(&lines);
    return accepted;
}

static void seeds(take_seed *take)
{
    static const char *const heads[] = {
        "GET\n/games/k3v9/log\n?after=1\n?limit=1\n?wait=0.5\n?include=labels,features",
        "GET\n/games/k3v9/log\n?mine=true\n?since=2026-12-25T18:00:00Z",
        "GET\n/tiles/U.svg\nX-Forwarded-For=192.0.2.7, [fd00::1]:80\nX-Forwarded-For=10.0.0.1",
        "GET\n/games/k3v9/log\nAccept=text/html, text/event-stream;q=1\nLast-Event-ID=2",
        "HEAD\n/tiles/U.svg\nIf-None-Match=\"1\", W/\"14\"\nAuthorization=Bearer x\n?q=z",
        "POST\n/files/a/b/c\nPrefer=return=minimal\nIdempotency-Key=caf\xE9 \nContent-Length=3",
        "POST\n/files/a/b\nTransfer-Encoding=chunked\nContent-Encoding=identity",
        "OPTIONS\n/tiles/U.svg\nAccess-Control-Request-Headers=if-match",
    };

    for (size_t i = 0; i < sizeof heads / sizeof *heads; i++)
        take(heads[i], strlen(heads[i]));
}

const struct fuzz_target head_target = {"head", run, seeds};
