/* Who is calling. Looking a token up takes two steps, so that it can share a round trip to the
 * database with a handler's first statement. */
#ifndef API_HTTP_AUTH_H
#define API_HTTP_AUTH_H

#include <stdint.h>

#include "db/db.h"

/* Each scope allows all that those before it do. */
enum scope { SCOPE_NONE, SCOPE_READ, SCOPE_PLAY, SCOPE_ACCOUNT };

/* All zero for a stranger. */
struct caller {
    int64_t player;
    const char *name;
    int64_t token; /* its id */
    enum scope scope;
};

/* Queues the look-up of a bearer token, which is any text that a client sent. */
void auth_queue(struct db *, const char *token, struct rows *found);

/* Reads the answer once it is in. False for a token that is not known. */
bool auth_read(struct rows *found, struct caller *);

#endif
