/* Who is calling. Looking a token up takes two steps, so that it can share a round trip to the
 * database with a handler's first statement. */
#ifndef API_HTTP_AUTH_H
#define API_HTTP_AUTH_H

#include <stdint.h>

#include "api/problem.h"

struct route;

/* Each scope allows all that those before it do. */
enum scope { SCOPE_NONE, SCOPE_READ, SCOPE_PLAY, SCOPE_ACCOUNT };

/* All zero for a stranger. */
struct caller {
    int64_t player;
    const char *name;
    int64_t token; /* its id */
    enum scope scope;
};

/* How tokens are checked. The program supplies one, since this folder knows no accounts. */
struct authenticator {
    /* Queues the look-up of a bearer token, which is any text that a client sent. */
    void (*queue)(struct db *, const char *token, struct rows *found);

    /* Reads the answer once it is in, and refuses a token that may not use the route at all. The
     * route's scope is checked afterwards. */
    bool (*read)(struct db *, struct rows *found, const struct route *, struct caller *,
                 struct problem *);

    const char *advice; /* a sentence that tells a client with no token where to get one */
};

#endif
