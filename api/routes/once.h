/* A transaction that makes one thing for the caller, such as a message, and makes it only once for
 * an Idempotency-Key. It holds the lock on the account, so repeats that race take turns. */
#ifndef API_ROUTES_ONCE_H
#define API_ROUTES_ONCE_H

#include "api/routes/guard.h"

/* `made` is the id of what an earlier request with this key made, or 0. */
bool once_begin(struct request *, struct guard *, int64_t *made, struct problem *);
bool once_commit(struct request *, const struct guard *, int64_t made, struct problem *);

#endif
