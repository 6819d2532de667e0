/* Limits the memory of answers that have been made and that their clients have not yet read. */
#ifndef API_HTTP_REPLY_BUDGET_H
#define API_HTTP_REPLY_BUDGET_H

#include "api/http/http_request.h"

/* Large answers have a quota of their own, so that their slow readers leave room for play. */
struct reply_budget {
    struct quota small, large;
};

/* The caller frees it. */
struct reply_budget *reply_budget_open(bool limits_addresses);

/* Charges a finished reply to its client until the reply is cleared. If there is no room for it, a
 * refusal takes its place. */
void reply_budget_charge(struct http_request *);

#endif
