#include "api/http/quota.h"

#include "api/base/hash.h"

void quota_init(struct quota *quota, const char *what, int limit, int limit_each)
{
    quota->what = what;
    quota->limit = limit;
    quota->limit_each = limit_each;
}

static atomic_int *bin_of(struct quota *quota, const struct address *address)
{
    if (!address || !quota->limit_each)
        return NULL;

    struct address owner = address_owner(address);

    return &quota->bins[hash_bytes(0, &owner, sizeof owner) % QUOTA_BINS];
}

static bool refuse_amount(const struct quota *quota, bool is_own_limit, struct problem *problem)
{
    if (!is_own_limit)
        return fail(problem, PROBLEM_SERVER_BUSY,
                    "This server has its limit of %d %s. Try again shortly.", quota->limit,
                    quota->what);
    fail(problem, PROBLEM_RATE_LIMITED, "One address may have %d %s at once.", quota->limit_each,
         quota->what);
    problem->limit = quota->limit_each;
    return false;
}

bool quota_take(struct quota *quota, const struct address *address, int amount,
                struct charge *charge, struct problem *problem)
{
    struct charge added = {quota, bin_of(quota, address), amount};
    bool is_full = atomic_fetch_add(&quota->used, amount) >= quota->limit;
    bool has_share = added.bin && atomic_fetch_add(added.bin, amount) >= quota->limit_each;

    if (is_full || has_share) {
        charge_release(&added);
        return refuse_amount(quota, has_share, problem);
    }
    *charge = (struct charge){quota, added.bin, charge->amount + amount};
    return true;
}

void quota_force(struct quota *quota, const struct address *address, int amount,
                 struct charge *charge)
{
    *charge = (struct charge){quota, bin_of(quota, address), charge->amount + amount};
    quota->used += amount;
    if (charge->bin)
        *charge->bin += amount;
}

void charge_release(struct charge *charge)
{
    if (charge->quota)
        charge->quota->used -= charge->amount;
    if (charge->bin)
        *charge->bin -= charge->amount;
    *charge = (struct charge){0};
}
