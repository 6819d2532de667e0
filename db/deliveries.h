/* The table of deliveries: each webhook's outbox, and the record of its last few notices. */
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
    int64_t now;       /* by the database's clock, when this was read */
};

/* The oldest that is pending, if there is one. */
bool deliveries_first_pending(struct db *, const struct webhook *, struct rows *);

/* The newest first, from the one that is being tried: those behind it have nothing to tell. */
bool deliveries_recent(struct db *, const struct webhook *, struct rows *);

bool deliveries_next(struct rows *, struct delivery *);

/* Queues the record of an attempt. A `pause` in microseconds is for one that stays pending. */
void deliveries_record(struct db *, const struct webhook *, const struct delivery *, int64_t pause);

#endif
