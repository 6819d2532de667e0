/* The channel that posts notices to webhooks. */
#ifndef API_NOTICES_WEBHOOKS_CHANNEL_H
#define API_NOTICES_WEBHOOKS_CHANNEL_H

#include "api/jobs/job.h"

/* The job's subject is a webhook's id. */
struct job_outcome run_webhook(struct job *);

#endif
