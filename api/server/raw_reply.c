#include "api/server/raw_reply.h"

#include <microhttpd.h>

#include "api/http/dispatch.h"
#include "api/server/access_log.h"

void send_raw_reply(int socket, const struct problem *problem)
{
    struct http_request http = {.reply.http = &http};
    struct reply *reply = &http.reply;
    struct buffer out = {0};
    struct sockaddr_storage peer = {0};
    struct pair header;

    getpeername(socket, (struct sockaddr *)&peer, &(socklen_t){sizeof peer});
    http.client = address_from_socket((struct sockaddr *)&peer);
    request_id_make(http.id);
    reply_problem(reply, problem);
    dispatch_finish(&http);
    buffer_format(&out, "HTTP/1.1 %d %s\r\nConnection: close\r\nContent-Length: %zu\r\n",
                  reply->status, MHD_get_reason_phrase_for((unsigned)reply->status),
                  reply->body.length);
    for (size_t at = 0; reply_next_header(reply, &at, &header);)
        buffer_format(&out, "%s: %s\r\n", header.name, header.value);
    buffer_add_string(&out, "\r\n");
    buffer_add(&out, reply->body.bytes, reply->body.length);
    send(socket, out.bytes, out.length, MSG_DONTWAIT | MSG_NOSIGNAL);
    log_request(&http, &(struct outcome){.status = reply->status,
                                         .problem = problem->code,
                                         .bytes = reply->body.length});
    buffer_free(&out);
    reply_clear(reply);
}
