#include "api/http/reply_budget.h"

enum {
    TINY_BYTES = 4 * 1024, /* an answer of up to this size is never refused */
    SMALL_BYTES = 64 * 1024,
    MIB = 1024 * 1024,
    ADDRESS_SHARES = 4,
};

static void set_limit(struct quota *quota, const char *what, int bytes, bool limits_addresses)
{
    quota_init(quota, what, bytes, limits_addresses ? bytes / ADDRESS_SHARES : 0);
}

struct reply_budget *reply_budget_open(bool limits_addresses)
{
    struct reply_budget *budget = must_alloc(sizeof *budget);

    set_limit(&budget->small, "bytes of small answers waiting to be read", 48 * MIB,
              limits_addresses);
    set_limit(&budget->medium, "bytes of medium answers waiting to be read", 48 * MIB,
              limits_addresses);
    set_limit(&budget->large, "bytes of large answers waiting to be read", 96 * MIB,
              limits_addresses);
    return budget;
}

struct quota *reply_budget_quota(const struct http_request *http)
{
    struct reply_budget *budget = http->service->reply_budget;
    const struct reply *reply = &http->reply;
    size_t bytes = reply->cached ? reply->fixed_body.length : reply->body.length;

    if (!budget)
        return NULL;
    if (bytes > MIB || reply->continues_at || http->parts.cursor != 0)
        return &budget->large;
    if (bytes > SMALL_BYTES)
        return &budget->medium;
    return bytes > TINY_BYTES ? &budget->small : NULL;
}

void reply_budget_charge(struct http_request *http)
{
    struct quota *quota = reply_budget_quota(http);
    struct reply *reply = &http->reply;
    size_t bytes = reply->body.length;
    struct problem problem;

    if (!quota || bytes == 0)
        return;
    buffer_shrink(&reply->body);

    /* A later part only takes the place of the one before it. */
    if (http->parts.cursor != 0) {
        quota_force(quota, &http->client, (int)bytes, &reply->charge);
        return;
    }
    if (quota_take(quota, &http->client, (int)bytes, &reply->charge, &problem))
        return;
    if (http_may_have_written(http))
        fail(&problem, PROBLEM_OUTCOME_UNKNOWN,
             "The request was handled, but too many answers are waiting to be read to leave room "
             "for this one. Read how things stand before you send it again.");
    reply_problem(reply, &problem);
}
