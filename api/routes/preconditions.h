/* The two headers that make a write safe to send again: If-Match and Idempotency-Key. */
#ifndef API_ROUTES_PRECONDITIONS_H
#define API_ROUTES_PRECONDITIONS_H

#include "api/http/request.h"
#include "db/request_keys.h"

enum { MAX_IDEMPOTENCY_KEY_LENGTH = 255 };

struct preconditions {
    const char *if_match;          /* NULL if it was not sent */
    int64_t version;               /* from the query; -1 if it was not sent */
    const struct request_key *key; /* NULL if none was sent */
};

/* Needs to know the caller. */
bool preconditions_read(struct request *, struct preconditions *, struct problem *);

/* Refuses with 412 if the game is not at a version that the request names. */
bool preconditions_hold(const struct preconditions *, int64_t version, struct problem *);

#endif
