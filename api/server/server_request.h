/* A request on its way through the server, for this folder alone. It belongs to its HTTP thread,
 * except while its connection is suspended: then it belongs to a worker, or to the waiters. */
#ifndef API_SERVER_SERVER_REQUEST_H
#define API_SERVER_SERVER_REQUEST_H

#include <microhttpd.h>

#include "api/http/dispatch.h"
#include "api/server/access_log.h"
#include "api/server/thread_loads.h"
#include "api/server/worker_pool.h"
#include "api/waking/waiters.h"

enum pool_id { POOL_QUICK, POOL_SLOW, POOL_THINKING, POOL_COUNT };

struct server {
    struct service *service;
    const struct route *routes;
    struct listener *listener;
    struct MHD_Daemon *daemons[MAX_HTTP_THREADS];
    int daemon_count;

    struct worker_pool *pools[POOL_COUNT];
    struct quota queued[POOL_COUNT]; /* requests that are with a pool's workers or wait for them */
    struct quota waiting, body_bytes;
    atomic_int requests;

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
    int64_t began;

    bool head_read, body_read;
    bool body_unread; /* it is answered without its body, so its connection must close */
    struct charge body_charge;
    bool reply_ready; /* the handler need not run before the reply is acted on */

    struct task task;
    struct charge queue_charge;
    int64_t queued_at;
    bool dropped; /* it went to a pool, and came back with no reply */
    bool hung_up;
    bool out_of_memory; /* there was not even enough for a refusal */

    struct waiter waiter;
    struct charge waiting_charge;
    int64_t waiting_since; /* 0 unless it is with the waiters, or has just come back */

    bool stream_failing;
    int64_t stream_cursor; /* where a stream goes on from if the events being made are refused */
    size_t body_sent;      /* of the reply, if that is a stream or has parts */
};

/* Has the handler run. Returns true when the reply is to be sent or streamed, and false when the
 * connection is suspended: call again once it has been resumed. */
bool server_request_advance(struct server_request *);

/* Suspends the connection until there is news for the request, or until a monotonic time. */
void server_request_begin_wait(struct server_request *, int64_t deadline);

/* Call when the connection has been resumed. Returns whether it had been waiting for news. */
bool server_request_end_wait(struct server_request *);

#endif
