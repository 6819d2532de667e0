#include "api/server/census.h"

#include "api/base/hash.h"

static atomic_int *bin_of(struct census *census, const struct address *address)
{
    if (!address || !census->limit_each)
        return NULL;

    struct address owner = address_owner(address);

    return &census->bins[hash_bytes(0, &owner, sizeof owner) % CENSUS_BINS];
}

bool census_enter(struct census *census, const struct address *address, struct problem *problem)
{
    atomic_int *bin = bin_of(census, address);
    bool crowded = ++census->count > census->limit;
    bool greedy = bin && ++*bin > census->limit_each;

    if (!crowded && !greedy)
        return true;
    census_leave(census, address);
    if (greedy)
        return fail(problem, PROBLEM_RATE_LIMITED, "One address may have %d %s at once.",
                    census->limit_each, census->what);
    return fail(problem, PROBLEM_SERVER_BUSY,
                "This server has its limit of %d %s. Try again shortly.", census->limit,
                census->what);
}

void census_leave(struct census *census, const struct address *address)
{
    atomic_int *bin = bin_of(census, address);

    census->count--;
    if (bin)
        --*bin;
}
