#include "api/server/daemon.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/time.h"
#include "api/http/limits.h"
#include "api/server/door.h"
#include "api/server/metrics.h"
#include "api/server/stream.h"

enum {
    CONNECTION_MEMORY = 18 * 1024, /* fits a head at all its limits; a waiter may hold it all */
    MAX_HELD_BODY_BYTES = 64 * MAX_BODY_BYTES,
    SMALL_BODY_BYTES = 4096, /* is never refused for want of room */
};

static int socket_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static void note_stage(const struct errand *errand, enum visit_stage stage)
{
    door_note_stage(errand->server->door, errand->socket, stage);
}

static void *on_request_line(void *argument, const char *target, struct MHD_Connection *connection)
{
    struct server *server = argument;
    struct errand *errand = must_alloc(sizeof *errand);
    struct exchange *exchange = &errand->exchange;

    server->errands++;
    errand->server = server;
    errand->connection = connection;
    errand->socket = socket_of(connection);
    exchange->service = server->service;
    exchange->routes = server->routes;
    exchange->client = exchange->peer = door_peer(server->door, errand->socket);
    exchange->reply.exchange = exchange;
    request_id_make(exchange->id);
    errand->settled = !dispatch_target(exchange, target ? target : "");
    note_stage(errand, VISIT_RECEIVING);
    return errand;
}

static enum MHD_Result add_pair(void *list, enum MHD_ValueKind kind, const char *name,
                                const char *value)
{
    struct pairs *pairs = list;

    (void)kind;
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

static struct MHD_Response *make_response(struct errand *errand)
{
    struct reply *reply = &errand->exchange.reply;
    struct buffer body = reply->body;

    if (reply->next == NEXT_STREAM)
        return stream_open(errand);
    errand->outcome.bytes = body.length + reply->fixed_body.length;
    if (reply->fixed_body.bytes)
        return MHD_create_response_from_buffer(
            reply->fixed_body.length, (void *)reply->fixed_body.bytes, MHD_RESPMEM_PERSISTENT);
    reply->body = (struct buffer){0};
    return MHD_create_response_from_buffer_with_free_callback(body.length, body.bytes, free);
}

static enum MHD_Result send_reply(struct errand *errand)
{
    struct reply *reply = &errand->exchange.reply;
    struct outcome *outcome = &errand->outcome;
    struct pair header;

    dispatch_finish(&errand->exchange);
    if (errand->server->draining)
        reply_header(reply, "Connection", "close");
    note_stage(errand, reply->next == NEXT_STREAM ? VISIT_SERVED : VISIT_SENDING);
    outcome->status = reply->status;
    outcome->problem = reply->problem;
    outcome->busy = time_monotonic() - errand->began - outcome->waited;

    struct MHD_Response *response = make_response(errand);

    if (!response)
        return MHD_NO;
    for (size_t at = 0; reply_next_header(reply, &at, &header);)
        MHD_add_response_header(response, header.name, header.value);

    enum MHD_Result queued =
        MHD_queue_response(errand->connection, (unsigned)reply->status, response);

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

static enum MHD_Result take_head(struct errand *errand, const char *method, const char *path)
{
    struct exchange *exchange = &errand->exchange;

    errand->head_read = true;
    errand->began = time_monotonic();
    exchange->method = strncat(errand->method, method, sizeof errand->method - 1);
    exchange->path = path;
    collect(errand->connection, MHD_HEADER_KIND, &exchange->headers);
    collect(errand->connection, MHD_GET_ARGUMENT_KIND, &exchange->query);
    errand->settled = errand->settled || !dispatch_head(exchange);
    if (!errand->settled || !must_answer_at_once(&exchange->reply))
        return MHD_YES;
    door_note_unread_body(errand->server->door, errand->socket);
    return send_reply(errand);
}

static void drop_body(struct errand *errand)
{
    errand->server->body_bytes -= errand->body_bytes;
    errand->body_bytes = 0;
    buffer_free(&errand->exchange.body);
}

static void take_body(struct errand *errand, const char *bytes, size_t count)
{
    struct exchange *exchange = &errand->exchange;
    int held = atomic_fetch_add(&errand->server->body_bytes, (int)count) + (int)count;

    errand->body_bytes += (int)count;
    buffer_add(&exchange->body, bytes, count);
    if (errand->body_bytes > MAX_BODY_BYTES)
        dispatch_refuse_large_body(exchange);
    else if (errand->body_bytes > SMALL_BODY_BYTES && held > MAX_HELD_BODY_BYTES)
        reply_fail(&exchange->reply, PROBLEM_SERVER_BUSY,
                   "This server is receiving too many large bodies. Try again shortly.");
    else
        return;
    errand->settled = true;
    drop_body(errand);
}

static enum MHD_Result on_request(void *argument, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *bytes, size_t *count, void **context)
{
    struct errand *errand = *context;

    (void)argument, (void)connection, (void)version;
    if (!errand->head_read)
        return take_head(errand, method, path);
    if (*count > 0) {
        if (!errand->settled)
            take_body(errand, bytes, *count);
        *count = 0;
        return MHD_YES;
    }
    if (!errand->body_read) {
        errand->body_read = true;
        errand->began = time_monotonic();
        errand->settled = errand->settled || !dispatch_body(&errand->exchange);
        note_stage(errand, VISIT_SERVED);
    }
    return errand_advance(errand) ? send_reply(errand) : MHD_YES;
}

static void on_request_end(void *argument, struct MHD_Connection *connection, void **context,
                           enum MHD_RequestTerminationCode ending)
{
    struct server *server = argument;
    struct errand *errand = *context;

    (void)connection, (void)ending;
    if (!errand)
        return;
    if (!errand->outcome.status)
        errand->outcome.status = STATUS_HUNG_UP;
    log_request(&errand->exchange, &errand->outcome);
    metrics_count(server->service->metrics, errand->exchange.route, errand->outcome.status,
                  errand->outcome.busy);
    note_stage(errand, VISIT_IDLE);
    errand_stop_waiting(errand);
    drop_body(errand);
    reply_clear(&errand->exchange.reply);
    free(errand->exchange.headers.items);
    free(errand->exchange.query.items);
    free(errand);
    *context = NULL;
    server->errands--;
}

static void on_connection(void *argument, struct MHD_Connection *connection, void **context,
                          enum MHD_ConnectionNotificationCode event)
{
    const struct server *server = argument;

    (void)context;
    if (event == MHD_CONNECTION_NOTIFY_CLOSED)
        door_note_closing(server->door, socket_of(connection));
}

/* With poll, because this library's epoll stalls when exactly 128 sockets are ready. Suspended
 * connections are not polled, so waiters cost the others nothing. */
struct MHD_Daemon *daemon_start(struct server *server)
{
    const unsigned flags =
        MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME;
    /* The door keeps stricter time. This is for a stream whose client has stopped reading. */
    unsigned timeout = 2U * (unsigned)server->service->settings.idle_seconds + 1;

    /* clang-format off */
    return MHD_start_daemon(flags, 0, NULL, NULL, on_request, server,
                            MHD_OPTION_URI_LOG_CALLBACK, on_request_line, server,
                            MHD_OPTION_NOTIFY_COMPLETED, on_request_end, server,
                            MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
                            MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX,
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY,
                            MHD_OPTION_CONNECTION_TIMEOUT, timeout,
                            MHD_OPTION_END);
    /* clang-format on */
}
