/* Limits on how often something may be done. Each server counts for itself. */
#ifndef API_HTTP_LIMITER_H
#define API_HTTP_LIMITER_H

#include "api/http/request.h"

/* Allows `count` at once, and as many again over each `seconds`. */
struct rate {
    const char *what; /* in the plural, for the refusal: "sign-ups from one address" */
    int count, seconds;
};

struct limiter *limiter_open(void);
void limiter_close(struct limiter *);

/* Counts one use under `key` at a monotonic time, or refuses with 429. A NULL limiter allows all.
 */
bool limiter_allows(struct limiter *, const struct rate *, const void *key, size_t key_size,
                    int64_t now, struct problem *);

/* The limit on all requests from one address. */
bool limit_requests(const struct service *, const struct address *, struct problem *);

/* Limits for a request: by its client's address (for IPv6, the /64), its player, or a name. */
bool limit_address(const struct request *, const struct rate *, struct problem *);
bool limit_player(const struct request *, const struct rate *, struct problem *);
bool limit_name(const struct request *, const struct rate *, const char *name, struct problem *);

#endif
