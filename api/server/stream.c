#include "api/server/stream.h"

#include <string.h>

#include "api/base/time.h"
#include "api/http/reply_budget.h"
#include "api/server/listener.h"

enum { BLOCK_SIZE = 1024 }; /* used only for HTTP/1.0, but held by every stream */

#define RETRY_TIME SECOND

/* One call of libmicrohttpd for more of the body. */
struct body_read {
    struct server_request *request;
    char *out;
    size_t room;
    ssize_t result; /* a count, 0 if the connection is suspended, or the end */
};

static bool has_unsent(const struct server_request *request)
{
    return !request->reply_ready && request->http.reply.body.length > 0;
}

static ssize_t take_unsent(const struct body_read *read)
{
    struct server_request *request = read->request;
    struct buffer *body = &request->http.reply.body;
    size_t count = body->length - request->body_sent;

    if (count > read->room)
        count = read->room;
    memcpy(read->out, body->bytes + request->body_sent, count);
    request->body_sent += count;
    request->outcome.bytes += count;
    if (request->body_sent == body->length) {
        buffer_free(body);
        request->body_sent = 0;
    }
    return (ssize_t)count;
}

/* It keeps proxies from timing out, and writing it is how a client's hang-up is noticed. */
static void add_heartbeat(struct server_request *request)
{
    buffer_add_string(&request->http.reply.body, ": heartbeat\n\n");
}

/* A stream outlasts a database that is down, and goes on from the same cursor. A refusal, as of
 * a token that has been revoked, ends it. */
static void check_events_reply(struct server_request *request)
{
    struct http_request *http = &request->http;

    request->stream_failing = http->reply.status == 503 || http->reply.status == 429;
    if (http->reply.next == NEXT_STREAM)
        return;
    http->stream.after = request->stream_cursor;
    http->stream.ended = !request->stream_failing;
    http->stream.more = false;
    reply_clear(&http->reply);
    if (request->stream_failing)
        add_heartbeat(request);
}

static ssize_t read_events(const struct body_read *read)
{
    struct server_request *request = read->request;
    struct http_request *http = &request->http;
    int64_t heartbeat_time = http->service->settings.heartbeat_seconds * SECOND;

    while (!has_unsent(request)) {
        bool has_waited = server_request_end_wait(request);
        bool has_news = has_waited && (http->has_news || request->stream_failing);

        if (!request->reply_ready) {
            if (http->stream.ended || request->server->draining)
                return MHD_CONTENT_READER_END_OF_STREAM;
            request->stream_cursor = http->stream.after;
        }
        if (request->reply_ready || has_news || http->stream.more) {
            if (!server_request_advance(request))
                return 0;
            check_events_reply(request);
        } else if (has_waited) {
            add_heartbeat(request);
        } else {
            server_request_begin_wait(request,
                                      time_monotonic() +
                                          (request->stream_failing ? RETRY_TIME : heartbeat_time));
            return 0;
        }
    }
    return take_unsent(read);
}

static ssize_t read_parts(const struct body_read *read)
{
    struct server_request *request = read->request;
    struct http_request *http = &request->http;

    while (!has_unsent(request)) {
        if (!request->reply_ready) {
            if (!http->reply.continues_at)
                return MHD_CONTENT_READER_END_OF_STREAM;
            http->parts.cursor = http->reply.continues_at;
            listener_note_stage(request->server->listener, request->socket, CONNECTION_SERVED);
        }
        if (!server_request_advance(request))
            return 0;
        if (http->reply.status != 200)
            return MHD_CONTENT_READER_END_WITH_ERROR;
        listener_note_sending(request->server->listener, request->socket, reply_budget_quota(http));
    }
    return take_unsent(read);
}

static void read_body(void *argument)
{
    struct body_read *read = argument;

    read->result = read->request->http.stream.started ? read_events(read) : read_parts(read);
}

static ssize_t on_read(void *request, uint64_t position, char *out, size_t room)
{
    struct body_read read = {.request = request, .room = room};

    (void)position;
    read.out = out;
    return memory_guard(read_body, &read) ? read.result : MHD_CONTENT_READER_END_WITH_ERROR;
}

struct MHD_Response *stream_open(struct server_request *request)
{
    struct http_request *http = &request->http;
    struct MHD_Response *response =
        MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_SIZE, on_read, request, NULL);

    http->stream.started = http->reply.next == NEXT_STREAM;
    /* Before version 1.0, libmicrohttpd sends a last chunk even where there must be no body. With
     * this option it sends no chunks, and closes the connection instead. */
    if (response && (http->reply.status == 304 || strcmp(http->method, "HEAD") == 0))
        MHD_set_response_options(response, MHD_RF_HTTP_VERSION_1_0_ONLY, MHD_RO_END);
    return response;
}
