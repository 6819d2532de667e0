#include "api/server/raw_reply.h"

#include <microhttpd.h>
#include <string.h>

#include "api/http/dispatch.h"
#include "api/server/access_log.h"

struct raw_reply {
    int socket;
    struct http_request *http;
    const struct problem *problem; /* if set, it becomes the reply */
    struct buffer head;
};

static void write_reply(void *argument)
{
    struct raw_reply *raw = argument;
    struct reply *reply = &raw->http->reply;
    struct pair header;

    if (raw->problem)
        reply_problem(reply, raw->problem);
    dispatch_finish(raw->http);

    struct db_slice body = reply_bytes(reply);
    bool is_head = raw->http->method && strcmp(raw->http->method, "HEAD") == 0;

    buffer_format(&raw->head, "HTTP/1.1 %d %s\r\nConnection: close\r\n", reply->status,
                  MHD_get_reason_phrase_for((unsigned)reply->status));
    if (reply->status != 204)
        buffer_format(&raw->head, "Content-Length: %zu\r\n", body.length);
    for (size_t at = 0; reply_next_header(reply, &at, &header);)
        buffer_format(&raw->head, "%s: %s\r\n", header.name, header.value);
    buffer_add_string(&raw->head, "\r\n");

    struct iovec parts[] = {{raw->head.bytes, raw->head.length}, {(void *)body.bytes, body.length}};
    struct msghdr message = {.msg_iov = parts,
                             .msg_iovlen = is_head || reply->status == 304 ? 1 : 2};

    sendmsg(raw->socket, &message, MSG_DONTWAIT | MSG_NOSIGNAL);
}

static void send_guarded(struct raw_reply raw)
{
    memory_guard(write_reply, &raw);
    buffer_free(&raw.head);
}

void send_raw_reply(int socket, struct http_request *http)
{
    send_guarded((struct raw_reply){.socket = socket, .http = http});
}

void send_raw_refusal(int socket, const struct problem *problem)
{
    struct http_request http = {.reply.http = &http};
    struct sockaddr_storage peer = {0};

    getpeername(socket, (struct sockaddr *)&peer, &(socklen_t){sizeof peer});
    http.client = address_from_socket((struct sockaddr *)&peer);
    request_id_make(http.id);
    send_guarded((struct raw_reply){.socket = socket, .http = &http, .problem = problem});
    log_request(&http, &(struct outcome){.status = problem_status(problem->code),
                                         .problem = problem->code,
                                         .bytes = http.reply.body.length});
    reply_clear(&http.reply);
}
