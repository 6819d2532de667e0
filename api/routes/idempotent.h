/* A transaction that makes one thing for the caller, such as a message, and makes it only once for
 * an Idempotency-Key. It holds the lock on the account, so repeats that race take turns. */
#ifndef API_ROUTES_IDEMPOTENT_H
#define API_ROUTES_IDEMPOTENT_H

#include "api/routes/preconditions.h"

/* `made` is the id of what an earlier request with this key made, or 0. */
bool idempotent_begin(struct request *, struct preconditions *, int64_t *made, struct problem *);
bool idempotent_commit(struct request *, const struct preconditions *, int64_t made,
                       struct problem *);

#endif
