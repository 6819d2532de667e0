#include "api/server/raw_reply.h"

#include <microhttpd.h>

#include "api/http/dispatch.h"
#include "api/server/access_log.h"

struct raw_reply {
    const struct problem *problem;
    struct http_request http;
    struct buffer bytes;
};

static void write_reply(void *argument)
{
    struct raw_reply *raw = argument;
    struct reply *reply = &raw->http.reply;
    struct pair header;

    reply_problem(reply, raw->problem);
    dispatch_finish(&raw->http);
    buffer_format(&raw->bytes, "HTTP/1.1 %d %s\r\nConnection: close\r\nContent-Length: %zu\r\n",
                  reply->status, MHD_get_reason_phrase_for((unsigned)reply->status),
                  reply->body.length);
    for (size_t at = 0; reply_next_header(reply, &at, &header);)
        buffer_format(&raw->bytes, "%s: %s\r\n", header.name, header.value);
    buffer_add_string(&raw->bytes, "\r\n");
    buffer_add(&raw->bytes, reply->body.bytes, reply->body.length);
}

void send_raw_reply(int socket, const struct problem *problem)
{
    struct raw_reply raw = {.problem = problem, .http.reply.http = &raw.http};
    struct sockaddr_storage peer = {0};

    getpeername(socket, (struct sockaddr *)&peer, &(socklen_t){sizeof peer});
    raw.http.client = address_from_socket((struct sockaddr *)&peer);
    request_id_make(raw.http.id);
    if (memory_guard(write_reply, &raw))
        send(socket, raw.bytes.bytes, raw.bytes.length, MSG_DONTWAIT | MSG_NOSIGNAL);
    log_request(&raw.http, &(struct outcome){.status = problem_status(problem->code),
                                             .problem = problem->code,
                                             .bytes = raw.http.reply.body.length});
    buffer_free(&raw.bytes);
    reply_clear(&raw.http.reply);
}
