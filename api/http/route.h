/* What a route declares, and how a path finds its route. */
#ifndef API_HTTP_ROUTE_H
#define API_HTTP_ROUTE_H

#include <stdbool.h>
#include <stddef.h>

#include "api/base/arena.h"
#include "api/http/auth.h"

struct request;
struct reply;

enum route_flag {
    /* The answer is the same for everybody, so a token is not looked at. */
    ROUTE_STATIC = 1 << 0,
    /* The token's look-up is only queued, and travels with the handler's first statement. The
     * handler then calls request_authorize before it reads the caller or changes anything. */
    ROUTE_LATE_AUTH = 1 << 1,
    /* The handler always runs on a worker for slow requests. See also reply_on_worker. */
    ROUTE_SLOW = 1 << 2,
    /* Takes ?wait=SECONDS. See reply_wait. */
    ROUTE_WAITS = 1 << 3,
    /* Streams for Accept: text/event-stream. See feed.h. */
    ROUTE_STREAMS = 1 << 4,
    /* Outside the limit on requests a second: for probes. */
    ROUTE_UNLIMITED = 1 << 5,
    /* With ROUTE_SLOW or reply_on_worker, the handler runs on a worker of low priority. */
    ROUTE_THINKS = 1 << 6,
    /* The handler neither waits nor computes, so it is answered even when all workers are busy. */
    ROUTE_INSTANT = 1 << 7,
    /* A write that the authenticator allows even to a caller who may otherwise only read. */
    ROUTE_WHILE_SUSPENDED = 1 << 12,
    /* No other origin may read the answer. */
    ROUTE_NO_CORS = 1 << 13,
};

struct route {
    const char *method;  /* GET serves HEAD too */
    const char *pattern; /* as in openapi.yaml; a last {name...} takes the rest of the path */
    void (*handler)(struct request *, struct reply *);
    enum scope scope; /* with SCOPE_NONE a stranger may call, but a wrong token is still refused */
    unsigned flags;
};

enum { MAX_PATH_PARAMETERS = 3 };

struct path_parameters {
    struct {
        const char *name, *value;
    } items[MAX_PATH_PARAMETERS];
    int count;
};

/* Whether a decoded path fits a pattern. One slash at its end is overlooked. With no arena
 * the parameters are not kept. */
bool route_matches(const char *pattern, const char *path, struct arena *, struct path_parameters *);

const struct route *route_find(const struct route *routes, const char *method, const char *path);

/* Lists the methods that a path takes, as Allow does. False if no route has the path. */
bool route_methods(const struct route *routes, const char *path, struct text *methods);

#endif
