/* An exchange on its way through the server, for this folder alone. It belongs to its HTTP thread,
 * except while its connection is suspended: then to a worker, or to the waiters. */
#ifndef API_SERVER_ERRAND_H
#define API_SERVER_ERRAND_H

#include <microhttpd.h>

#include "api/http/dispatch.h"
#include "api/server/access_log.h"
#include "api/server/census.h"
#include "api/server/workers.h"
#include "api/waking/waiters.h"

/* Workers, and the count of the requests that are with them or queued for them. */
struct back_room {
    struct workers *workers;
    struct census queued;
};

struct server {
    struct service *service;
    const struct route *routes;
    struct door *door;
    struct MHD_Daemon *daemons[MAX_THREADS];
    int daemon_count;
    struct back_room slow, thinking;
    struct census waiting;
    atomic_int errands;
    atomic_int body_bytes; /* held for all requests together */
    atomic_bool draining;
    atomic_bool abandoning; /* draining has run out of time */
};

struct errand {
    struct server *server;
    struct MHD_Connection *connection;
    int socket;
    struct exchange exchange;
    struct outcome outcome;
    char method[12];

    bool head_read, body_read;
    bool settled; /* the reply is ready without another run of the handler */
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
bool errand_advance(struct errand *);

/* Suspends the connection until there is news for the exchange, or until a steady time. */
void errand_park(struct errand *, int64_t deadline);

/* Call on coming back from errand_park, or at any other time to no effect. True if it was parked.
 */
bool errand_unpark(struct errand *);

/* Gives back the errand's place among the waiters. */
void errand_stop_waiting(struct errand *);

#endif
