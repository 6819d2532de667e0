#include "tests/bench/caller.h"

#include <arpa/inet.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void give_up(const char *what, const char *detail)
{
    fprintf(stderr, "load: %s: %.600s\n", what, detail);
    _exit(EXIT_FAILURE);
}

void caller_connect(struct bench_client *caller, int port)
{
    struct timeval patience = {.tv_sec = 60};
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};

    caller->socket = socket(AF_INET, SOCK_STREAM, 0);
    if (connect(caller->socket, (struct sockaddr *)&address, sizeof address) != 0)
        give_up("cannot connect", strerror(errno));
    setsockopt(caller->socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
}

static void send_call(struct bench_client *caller, struct bench_request call)
{
    char request[2048];
    const char *body = call.body ? call.body : "";
    int size =
        snprintf(request, sizeof request,
                 "%s %s HTTP/1.1\r\nHost: load\r\n%s%s%s%sContent-Length: %zu\r\n\r\n%s",
                 call.body ? "POST" : "GET", call.path, call.token ? "Authorization: Bearer " : "",
                 call.token ? call.token : "", call.token ? "\r\n" : "",
                 call.headers ? call.headers : "", strlen(body), body);

    if (size >= (int)sizeof request || send(caller->socket, request, size, MSG_NOSIGNAL) != size)
        give_up("cannot send", call.path);
}

/* The size of the whole reply, or 0 while its head is still on the way. */
static size_t read_head(struct bench_client *caller)
{
    static const char name[] = "\r\nContent-Length: ";
    const char *end = strstr(caller->reply, "\r\n\r\n");
    const char *length = strstr(caller->reply, name);

    if (!end)
        return 0;
    if (!length)
        give_up("a reply has no length", caller->reply);
    caller->body = end + 4;
    return (size_t)(caller->body - caller->reply) + strtoul(length + strlen(name), NULL, 10);
}

void caller_call(struct bench_client *caller, struct bench_request call)
{
    size_t have = 0, whole = 0;

    send_call(caller, call);
    while (!whole || have < whole) {
        ssize_t got = recv(caller->socket, caller->reply + have, REPLY_ROOM - 1 - have, 0);

        if (got <= 0)
            give_up("no reply", call.path);
        have += got;
        caller->reply[have] = '\0';
        if (!whole)
            whole = read_head(caller);
    }
    if (caller->reply[strlen("HTTP/1.1 ")] != '2')
        give_up(call.path, caller->body);
}
