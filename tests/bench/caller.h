/* Just enough of an HTTP client to call Bastide on loopback, at next to no cost in CPU. */
#ifndef TESTS_BENCH_CALLER_H
#define TESTS_BENCH_CALLER_H

#include <stdnoreturn.h>

enum { REPLY_ROOM = 1 << 20 };

struct bench_client {
    int socket;
    const char *body; /* of the last reply, as a string */
    char reply[REPLY_ROOM];
};

struct bench_request {
    const char *path;
    const char *token;   /* optional */
    const char *headers; /* optional; each ends with CRLF */
    const char *body;    /* makes it a POST */
};

void caller_connect(struct bench_client *, int port);

/* Ends the program unless the reply is a success. */
void caller_call(struct bench_client *, struct bench_request);

noreturn void give_up(const char *what, const char *detail);

#endif
