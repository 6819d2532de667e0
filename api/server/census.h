/* Counts what clients hold at once, such as connections: in all, and for each address. */
#ifndef API_SERVER_CENSUS_H
#define API_SERVER_CENSUS_H

#include <stdatomic.h>

#include "api/base/address.h"
#include "api/problem.h"

enum { CENSUS_BINS = 16384 };

/* Addresses that fall in one bin share its limit, which is rare enough to do no harm. */
struct census {
    const char *what; /* in the plural */
    int limit;
    int limit_each; /* 0 for none */
    atomic_int count;
    atomic_int bins[CENSUS_BINS];
};

/* Counts one more, or refuses with 503 for the whole limit and 429 for an address's. The address
 * may be NULL, and is the same on leaving. */
bool census_enter(struct census *, const struct address *, struct problem *);
void census_leave(struct census *, const struct address *);

#endif
