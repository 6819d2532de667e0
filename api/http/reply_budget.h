/* Limits the memory of answers that have been made and that their clients have not yet read. */
#ifndef API_HTTP_REPLY_BUDGET_H
#define API_HTTP_REPLY_BUDGET_H

#include "api/http/http_request.h"

/* Each size has a quota of its own, so that slow readers of exports leave room for play. */
struct reply_budget {
    struct quota small, medium, large;
};

/* The caller frees it. */
struct reply_budget *reply_budget_open(bool limits_addresses);

/* The quota that a finished reply counts against, or NULL if it takes too little memory to count.
 */
struct quota *reply_budget_quota(const struct http_request *);

/* Charges a finished reply to its client until the reply is cleared. If there is no room for it, a
 * refusal takes its place. */
void reply_budget_charge(struct http_request *);

#endif
