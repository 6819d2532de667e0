/* A request, as its handler sees it. A handler that waits, streams or moves to a slow worker is run
 * again from its start, with an empty arena, so it must change nothing before it asks for that. */
#ifndef API_HTTP_REQUEST_H
#define API_HTTP_REQUEST_H

#include "api/base/arena.h"
#include "api/http/route.h"
#include "api/problem.h"
#include "api/service.h"

enum { REQUEST_ID_SIZE = 17 };

struct request {
    const struct service *service;
    const struct route *route;
    struct arena *arena; /* ends when the handler returns */
    struct caller caller;
    struct address client; /* behind a trusted proxy, the address that it forwards for */
    const char *id;
    const char *path;

    /* Valid UTF-8 however it was sent, with no byte-order mark and no NUL but the one after it. */
    const char *body;
    size_t body_length;

    struct http_request *http; /* for this folder alone */
};

/* All three give valid UTF-8, or NULL for what was not sent. */
const char *request_parameter(const struct request *, const char *name); /* {name} in the path */
const char *request_query(const struct request *, const char *name);
const char *request_header(const struct request *, const char *name);

/* Whether a header's list holds an item, in any letter case: ("Prefer", "return=minimal"). */
bool request_header_has(const struct request *, const char *name, const char *item);

/* The request's connection to the database, released when the handler returns. */
struct db *request_db(struct request *);

/* For ROUTE_LATE_AUTH: fills in the caller and checks the route's scope. It may be called again.
 * If a handler answers without calling it, a refusal of the token replaces that answer. */
bool request_authorize(struct request *, struct problem *);

#endif
