/* One attempt at posting a notice to a webhook. */
#ifndef API_NOTICES_WEBHOOKS_POST_H
#define API_NOTICES_WEBHOOKS_POST_H

#include "api/jobs/job.h"
#include "db/deliveries.h"

struct attempt {
    int http_status;     /* 0 if there was no answer */
    const char *error;   /* NULL if the receiver took it */
    int64_t retry_after; /* the seconds that the receiver asked for, or 0 */
};

/* Releases the job's connection, which ends the texts in the webhook and the notice. */
struct attempt post_notice(struct job *, const struct webhook *, const struct notice *);

#endif
