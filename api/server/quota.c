#include "api/server/quota.h"

#include "api/base/hash.h"

static atomic_int *bin_of(struct quota *quota, const struct address *address)
{
    if (!address || !quota->limit_each)
        return NULL;

    struct address owner = address_owner(address);

    return &quota->bins[hash_bytes(0, &owner, sizeof owner) % QUOTA_BINS];
}

bool quota_take(struct quota *quota, const struct address *address, struct problem *problem)
{
    atomic_int *bin = bin_of(quota, address);
    bool crowded = ++quota->count > quota->limit;
    bool greedy = bin && ++*bin > quota->limit_each;

    if (!crowded && !greedy)
        return true;
    quota_return(quota, address);
    if (greedy)
        return fail(problem, PROBLEM_RATE_LIMITED, "One address may have %d %s at once.",
                    quota->limit_each, quota->what);
    return fail(problem, PROBLEM_SERVER_BUSY,
                "This server has its limit of %d %s. Try again shortly.", quota->limit,
                quota->what);
}

void quota_return(struct quota *quota, const struct address *address)
{
    atomic_int *bin = bin_of(quota, address);

    quota->count--;
    if (bin)
        --*bin;
}
