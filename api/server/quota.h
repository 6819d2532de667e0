/* Counts what clients hold at once, such as connections: in all, and for each address. */
#ifndef API_SERVER_QUOTA_H
#define API_SERVER_QUOTA_H

#include <stdatomic.h>

#include "api/base/address.h"
#include "api/problem.h"

enum { QUOTA_BINS = 16384 };

/* Addresses that fall in one bin share its limit, which is rare enough to do no harm. */
struct quota {
    const char *what; /* in the plural */
    int limit;
    int limit_each; /* 0 for none */
    atomic_int count;
    atomic_int bins[QUOTA_BINS];
};

/* Counts one more, or refuses with 503 for the whole limit and 429 for an address's. The address
 * may be NULL, and is the same on leaving. */
bool quota_take(struct quota *, const struct address *, struct problem *);
void quota_return(struct quota *, const struct address *);

#endif
