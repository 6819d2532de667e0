/* The two headers that make a write safe to send again: If-Match and Idempotency-Key. */
#ifndef API_ROUTES_GUARD_H
#define API_ROUTES_GUARD_H

#include "api/http/request.h"
#include "db/request_keys.h"

enum { MAX_IDEMPOTENCY_KEY_LENGTH = 255 };

struct guard {
    const char *if_match;          /* NULL if it was not sent */
    int64_t version;               /* from the query; -1 if it was not sent */
    const struct request_key *key; /* NULL if none was sent */
};

/* Needs to know the caller. */
bool guard_read(struct request *, struct guard *, struct problem *);

/* Refuses with 412 if the game is not at a version that the request names. */
bool guard_allows(const struct guard *, int64_t version, struct problem *);

#endif
