#include "api/server/stream.h"

#include <string.h>

#include "api/base/time.h"

enum { BLOCK_SIZE = 1024 }; /* used only for HTTP/1.0, but held by every stream */

#define RETRY_TIME SECOND

static size_t take_unsent(struct server_request *request, char *out, size_t room)
{
    struct buffer *body = &request->http.reply.body;
    size_t count = body->length - request->stream_sent;

    if (count > room)
        count = room;
    memcpy(out, body->bytes + request->stream_sent, count);
    request->stream_sent += count;
    request->outcome.bytes += count;
    if (request->stream_sent == body->length) {
        buffer_free(body);
        request->stream_sent = 0;
    }
    return count;
}

/* It keeps proxies from timing out, and only by writing is a hang-up ever noticed. */
static void add_heartbeat(struct server_request *request)
{
    buffer_add_string(&request->http.reply.body, ": heartbeat\n\n");
}

/* A stream outlasts a database that is down, and goes on from the same cursor. A refusal, as of
 * a token that has been revoked, ends it. */
static void take_stock(struct server_request *request)
{
    struct http_request *http = &request->http;

    request->stream_failing = http->reply.status == 503 || http->reply.status == 429;
    if (http->reply.next == NEXT_STREAM)
        return;
    http->stream.ended = !request->stream_failing;
    http->stream.more = false;
    reply_clear(&http->reply);
    if (request->stream_failing)
        add_heartbeat(request);
}

static ssize_t read_stream(void *argument, uint64_t position, char *out, size_t room)
{
    struct server_request *request = argument;
    struct http_request *http = &request->http;
    int64_t heartbeat_time = http->service->settings.heartbeat_seconds * SECOND;

    (void)position;
    for (;;) {
        if (http->reply.body.length > 0 && !request->reply_ready)
            return (ssize_t)take_unsent(request, out, room);

        bool was_parked = server_request_unpark(request);
        bool has_news = was_parked && (request->waiter.has_news || request->stream_failing);

        if (!request->reply_ready && (http->stream.ended || request->server->draining))
            return MHD_CONTENT_READER_END_OF_STREAM;
        if (request->reply_ready || has_news || http->stream.more) {
            if (!server_request_advance(request))
                return 0;
            take_stock(request);
        } else if (was_parked) {
            add_heartbeat(request);
        } else {
            reply_clear(&http->reply);
            server_request_park(request,
                                time_monotonic() +
                                    (request->stream_failing ? RETRY_TIME : heartbeat_time));
            return 0;
        }
    }
}

struct MHD_Response *stream_open(struct server_request *request)
{
    request->http.stream.started = true;
    return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_SIZE, read_stream, request,
                                             NULL);
}
