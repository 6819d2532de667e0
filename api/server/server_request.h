/* An http on its way through the server, for this folder alone. It belongs to its HTTP thread,
 * except while its connection is suspended: then to a worker, or to the waiters. */
#ifndef API_SERVER_SERVER_REQUEST_H
#define API_SERVER_SERVER_REQUEST_H

#include <microhttpd.h>

#include "api/http/dispatch.h"
#include "api/server/access_log.h"
#include "api/server/quota.h"
#include "api/server/worker_pool.h"
#include "api/waking/waiters.h"

/* Workers, and the count of the requests that are with them or queued for them. */
struct back_room {
    struct workers *workers;
    struct quota queued;
};

struct server {
    struct service *service;
    const struct route *routes;
    struct listener *listener;
    struct MHD_Daemon *daemons[MAX_THREADS];
    int daemon_count;
    struct back_room slow, thinking;
    struct quota waiting;
    atomic_int requests;
    atomic_int body_bytes; /* held for all requests together */
    atomic_bool draining;
    atomic_bool abandoning; /* draining has run out of time */
};

struct server_request {
    struct server *server;
    struct MHD_Connection *connection;
    int socket;
    struct http_request http;
    struct outcome outcome;
    char method[12];

    bool head_read, body_read;
    bool reply_ready; /* the reply is ready without another run of the handler */
    int body_bytes;
    int64_t began;

    struct task task;
    struct waiter waiter;
    bool counts_as_waiting;
    int64_t parked_at; /* 0 unless with the waiters, or just back */

    bool stream_failing;
    size_t stream_sent; /* of the reply's body */
};

/* Runs the handler. Returns true when the reply is to be sent or streamed, and false when the
 * connection is suspended: call again once it has been resumed. */
bool server_request_advance(struct server_request *);

/* Suspends the connection until there is news for the http, or until a steady time. */
void server_request_park(struct server_request *, int64_t deadline);

/* Call on coming back from server_request_park, or at any other time to no effect. True if it was
 * parked.
 */
bool server_request_unpark(struct server_request *);

/* Gives back the request's place among the waiters. */
void server_request_stop_waiting(struct server_request *);

#endif
