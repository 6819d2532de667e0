/* The table of deliveries: the notices that each webhook is owed, and how its last few fared. */
#ifndef DB_DELIVERIES_H
#define DB_DELIVERIES_H

#include "db/notices.h"
#include "db/webhooks.h"

enum { DELIVERIES_KEPT = 20 };

struct delivery {
    struct notice notice;
    const char *status; /* "pending", "delivered" or "failed" */
    int attempts;
    int64_t attempted, retry_at;
    int http_status;   /* of the last attempt, or 0 */
    const char *error; /* of the last attempt, or NULL */
};

/* What is pending for one webhook. */
struct backlog {
    struct notice_cursor cursor; /* its player is 0 if nothing is pending */
    int attempts;                /* that have failed */
    int64_t pause;               /* microseconds until the next attempt is due */
};

/* For a webhook that gets its notices strictly `in_order`, only the oldest needs to be read. */
bool deliveries_backlog(struct db *, const struct webhook *, bool in_order, struct backlog *);

/* Those that have been tried, newest first. */
bool deliveries_recent(struct db *, const struct webhook *, struct rows *);
bool deliveries_next(struct rows *, struct delivery *);

/* Queues the record of an attempt. A `pause` in microseconds is for one that stays pending. */
void deliveries_record(struct db *, const struct webhook *, const struct delivery *, int64_t pause);

/* Queues dropping those that are still pending up to the notice `through`, and the oldest records.
 */
void deliveries_settle(struct db *, int64_t webhook, int64_t through);

#endif
