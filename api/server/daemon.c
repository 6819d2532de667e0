#include "api/server/daemon.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/time.h"
#include "api/http/head.h"
#include "api/http/limits.h"
#include "api/http/reply_budget.h"
#include "api/server/listener.h"
#include "api/server/metrics.h"
#include "api/server/raw_reply.h"
#include "api/server/stream.h"

enum {
    CONNECTION_MEMORY = 18 * 1024, /* fits a head at all its limits */
    COOKIE_MEMORY = 10 * 1024,
    SMALL_BODY_BYTES = 4096, /* a body of up to this size is never refused for lack of room */
};

static const char no_cookies[] = "";

/* libmicrohttpd copies and parses a request's first Cookie header, which Bastide never reads. So
 * that no waiter needs room for that, every request is given an empty first one. From version 1.0
 * on, the library takes all headers to lie in its own buffer, and so it gets the room instead. It
 * may be newer than the one that this program was built with. */
static bool hides_cookies(void)
{
    return MHD_get_version()[0] == '0';
}

static int socket_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static void note_stage(const struct server_request *request, enum connection_stage stage)
{
    listener_note_stage(request->server->listener, request->socket, stage);
}

/* Gives the context of the later callbacks, or NULL if there is no memory for it. */
static void *on_request_line(void *argument, const char *target, struct MHD_Connection *connection)
{
    struct server *server = argument;
    struct server_request *request = calloc(1, sizeof *request);

    if (!request)
        return NULL;

    struct http_request *http = &request->http;

    server->requests++;
    request->server = server;
    request->connection = connection;
    request->socket = socket_of(connection);
    http->service = server->service;
    http->routes = server->routes;
    http->client = http->peer = listener_peer(server->listener, request->socket);
    http->reply.http = http;
    request_id_make(http->id);
    dispatch_target(http, target ? target : "");
    if (hides_cookies())
        MHD_set_connection_value(connection, MHD_HEADER_KIND, "Cookie", no_cookies);
    note_stage(request, CONNECTION_RECEIVING);
    return request;
}

static enum MHD_Result add_pair(void *list, enum MHD_ValueKind kind, const char *name,
                                const char *value)
{
    struct pairs *pairs = list;

    (void)kind;
    if (value != no_cookies)
        pairs->items[pairs->count++] = (struct pair){name, value ? value : ""};
    return MHD_YES;
}

static void collect(struct MHD_Connection *connection, enum MHD_ValueKind kind, struct pairs *pairs)
{
    int count = MHD_get_connection_values(connection, kind, NULL, NULL);

    if (count <= 0)
        return;
    pairs->items = must_alloc((size_t)count * sizeof *pairs->items);
    MHD_get_connection_values(connection, kind, add_pair, pairs);
}

/* The reply keeps its body until the request ends. */
static struct MHD_Response *make_response(struct server_request *request)
{
    const struct reply *reply = &request->http.reply;
    struct db_slice body = reply_bytes(reply);

    if (reply->next == NEXT_STREAM || reply->continues_at)
        return stream_open(request);
    request->outcome.bytes = body.length;
    return MHD_create_response_from_buffer(body.length, (void *)body.bytes, MHD_RESPMEM_PERSISTENT);
}

static enum MHD_Result send_reply(struct server_request *request)
{
    struct reply *reply = &request->http.reply;
    struct outcome *outcome = &request->outcome;
    struct pair header;

    dispatch_finish(&request->http);
    if (request->server->draining || request->body_unread)
        reply_header(reply, "Connection", "close");
    if (reply->next == NEXT_STREAM)
        note_stage(request, CONNECTION_SERVED);
    else
        listener_note_sending(request->server->listener, request->socket,
                              reply_budget_quota(&request->http));
    outcome->status = request->hung_up ? STATUS_HUNG_UP : reply->status;
    outcome->problem = reply->problem;
    outcome->busy = time_monotonic() - request->began - outcome->waited;

    struct MHD_Response *response = make_response(request);

    if (!response)
        return MHD_NO;
    for (size_t at = 0; reply_next_header(reply, &at, &header);)
        MHD_add_response_header(response, header.name, header.value);

    enum MHD_Result queued =
        MHD_queue_response(request->connection, (unsigned)reply->status, response);

    MHD_destroy_response(response);
    return queued;
}

/* An answer before the body is read ends the connection. That is the quick way to refuse a body
 * that is too large or cannot be delimited; any other answer waits, and the connection is kept. */
static bool must_answer_at_once(const struct reply *reply)
{
    return reply->problem == PROBLEM_BODY_TOO_LARGE || reply->problem == PROBLEM_BAD_REQUEST ||
           reply->problem == PROBLEM_URL_TOO_LONG || reply->problem == PROBLEM_HEADERS_TOO_LARGE;
}

static enum MHD_Result take_head(struct server_request *request, const char *method,
                                 const char *path)
{
    struct http_request *http = &request->http;

    request->head_read = true;
    request->began = time_monotonic();
    http->method = strncat(request->method, method, sizeof request->method - 1);
    http->path = path ? path : "";
    collect(request->connection, MHD_HEADER_KIND, &http->headers);
    collect(request->connection, MHD_GET_ARGUMENT_KIND, &http->query);
    request->reply_ready = !dispatch_head(http);
    if (!request->reply_ready || !must_answer_at_once(&http->reply))
        return MHD_YES;
    request->body_unread = true;
    listener_note_unread_body(request->server->listener, request->socket);
    return send_reply(request);
}

static void drop_body(struct server_request *request)
{
    charge_release(&request->body_charge);
    buffer_free(&request->http.body);
}

static bool make_room_for_body(struct server_request *request, size_t count,
                               struct problem *problem)
{
    struct quota *quota = &request->server->body_bytes;
    const struct address *client = &request->http.client;
    size_t length = request->http.body.length + count;

    if (length > MAX_BODY_BYTES)
        return head_fail_large_body(problem);
    if (length > SMALL_BODY_BYTES)
        return quota_take(quota, client, (int)count, &request->body_charge, problem);
    quota_force(quota, client, (int)count, &request->body_charge);
    return true;
}

static void take_body(struct server_request *request, const char *bytes, size_t count)
{
    struct problem problem;

    if (make_room_for_body(request, count, &problem)) {
        buffer_add(&request->http.body, bytes, count);
        return;
    }
    drop_body(request);
    reply_problem(&request->http.reply, &problem);
    request->reply_ready = true;
}

static enum MHD_Result take_end(struct server_request *request)
{
    if (!request->body_read) {
        request->body_read = true;
        request->began = time_monotonic();
        request->reply_ready = request->reply_ready || !dispatch_body(&request->http);
        note_stage(request, CONNECTION_SERVED);
    }
    return server_request_advance(request) ? send_reply(request) : MHD_YES;
}

/* One call of libmicrohttpd: with the head, with some of the body, or once all has come. */
struct request_step {
    struct server_request *request;
    const char *method, *path, *bytes;
    size_t count;
    enum MHD_Result result;
};

static void take_step(void *argument)
{
    struct request_step *step = argument;
    struct server_request *request = step->request;

    if (!request->head_read)
        step->result = take_head(request, step->method, step->path);
    else if (step->count == 0)
        step->result = take_end(request);
    else if (!request->reply_ready)
        take_body(request, step->bytes, step->count);
}

/* MHD_NO closes the connection, which is all that can be done with no memory for a refusal. */
static enum MHD_Result on_request(void *argument, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *bytes, size_t *count, void **context)
{
    struct request_step step = {*context, method, path, bytes, *count, MHD_YES};

    (void)argument, (void)connection, (void)version;
    *count = 0;
    return step.request && memory_guard(take_step, &step) ? step.result : MHD_NO;
}

/* Before version 1.0, libmicrohttpd closes a resumed connection whose client has finished sending,
 * as netcat does. Such a client may still be reading. */
static void send_if_ready(struct server_request *request)
{
    const struct reply *reply = &request->http.reply;

    if (request->body_read && request->reply_ready && reply->status && reply->next == NEXT_SEND &&
        !reply->continues_at)
        send_raw_reply(request->socket, &request->http);
}

static void on_request_end(void *argument, struct MHD_Connection *connection, void **context,
                           enum MHD_RequestTerminationCode ending)
{
    struct server *server = argument;
    struct server_request *request = *context;

    (void)connection, (void)ending;
    if (!request)
        return;
    if (!request->outcome.status) {
        request->outcome.status = STATUS_HUNG_UP;
        send_if_ready(request);
    }
    log_request(&request->http, &request->outcome);
    metrics_count(server->service->metrics, request->http.route, request->outcome.status,
                  request->outcome.busy);
    note_stage(request, CONNECTION_IDLE);
    charge_release(&request->waiting_charge);
    drop_body(request);
    reply_clear(&request->http.reply);
    free(request->http.headers.items);
    free(request->http.query.items);
    free(request);
    *context = NULL;
    server->requests--;
}

static void on_connection(void *argument, struct MHD_Connection *connection, void **context,
                          enum MHD_ConnectionNotificationCode event)
{
    const struct server *server = argument;

    (void)context;
    if (event == MHD_CONNECTION_NOTIFY_CLOSED)
        listener_note_closing(server->listener, socket_of(connection));
}

/* It uses poll, because libmicrohttpd's epoll stalls when exactly 128 sockets are ready. Suspended
 * connections are not polled. */
struct MHD_Daemon *daemon_start(struct server *server)
{
    const unsigned flags =
        MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME;
    /* The listener has the stricter time-outs. This one ends a client that has stopped reading. */
    unsigned timeout = 2U * (unsigned)server->service->settings.idle_seconds + 1;
    size_t memory = CONNECTION_MEMORY + (hides_cookies() ? 0 : COOKIE_MEMORY);

    /* clang-format off */
    return MHD_start_daemon(flags, 0, NULL, NULL, on_request, server,
                            MHD_OPTION_URI_LOG_CALLBACK, on_request_line, server,
                            MHD_OPTION_NOTIFY_COMPLETED, on_request_end, server,
                            MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
                            MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX,
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, memory,
                            MHD_OPTION_CONNECTION_TIMEOUT, timeout,
#if MHD_VERSION >= 0x01000201 /* or it would refuse %00 itself, in HTML; the path is then NULL */
                            MHD_OPTION_ALLOW_BIN_ZERO_IN_URI_PATH, 1,
#endif
                            MHD_OPTION_END);
    /* clang-format on */
}
