/* The channel that sends notices to browsers by Web Push, RFC 8030. */
#ifndef API_NOTICES_PUSH_CHANNEL_H
#define API_NOTICES_PUSH_CHANNEL_H

#include "api/jobs/job.h"

/* The job's subject is a subscription's id. */
struct job_outcome run_push(struct job *);

#endif
