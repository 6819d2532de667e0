/* Limits what clients hold at once, such as connections or bytes: in all, and for each address. */
#ifndef API_HTTP_QUOTA_H
#define API_HTTP_QUOTA_H

#include <stdatomic.h>

#include "api/base/address.h"
#include "api/problem.h"

enum { QUOTA_BINS = 16384 };

/* Addresses are hashed into bins. Two in one bin share a limit, which is rare and does no harm. */
struct quota {
    const char *what; /* in the plural, for the refusal */
    int limit;
    int limit_each; /* 0 for none */
    atomic_int used;
    atomic_int bins[QUOTA_BINS];
};

/* What one holder has taken of one quota. Starts as {0}. */
struct charge {
    struct quota *quota;
    atomic_int *bin;
    int amount;
};

void quota_init(struct quota *, const char *what, int limit, int limit_each);

/* Adds to a charge, unless a limit has been reached already: that is 429 for the address's limit,
 * and 503 for the whole. So one amount may pass a limit, and nothing is too large ever to be
 * served. The address is NULL for a holder that has no limit of its own. */
bool quota_take(struct quota *, const struct address *, int amount, struct charge *,
                struct problem *);

/* The same, for what cannot be refused. */
void quota_force(struct quota *, const struct address *, int amount, struct charge *);

/* Gives back all of a charge, if there is any. */
void charge_release(struct charge *);

#endif
