#include "api/http/reply_budget.h"

#include <string.h>

enum {
    TINY_BYTES = 4 * 1024, /* an answer of up to this size is never refused */
    SMALL_BYTES = 64 * 1024,
    QUOTA_BYTES = 96 * 1024 * 1024,
    ADDRESS_BYTES = QUOTA_BYTES / 4,
};

struct reply_budget *reply_budget_open(bool limits_addresses)
{
    struct reply_budget *budget = must_alloc(sizeof *budget);
    int each = limits_addresses ? ADDRESS_BYTES : 0;

    quota_init(&budget->small, "bytes of small answers waiting to be read", QUOTA_BYTES, each);
    quota_init(&budget->large, "bytes of large answers waiting to be read", QUOTA_BYTES, each);
    return budget;
}

void reply_budget_charge(struct http_request *http)
{
    struct reply_budget *budget = http->service->reply_budget;
    struct reply *reply = &http->reply;
    size_t bytes = reply->body.length;
    struct problem problem;

    if (!budget || bytes <= TINY_BYTES)
        return;
    buffer_shrink(&reply->body);

    struct quota *quota = bytes <= SMALL_BYTES ? &budget->small : &budget->large;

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
