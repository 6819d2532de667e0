/* The job that empties one webhook's outbox, in order, with back-off. */
#ifndef API_NOTICES_WEBHOOKS_OUTBOX_H
#define API_NOTICES_WEBHOOKS_OUTBOX_H

#include "api/jobs/job.h"

enum { MAX_DELIVERY_ATTEMPTS = 36 }; /* whose pauses add up to a day */

/* The seconds between a failed attempt, counted from 1, and the next. */
int64_t delivery_pause(int attempts, int64_t retry_after);

struct job_outcome run_webhook(struct job *);

#endif
