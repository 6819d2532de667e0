/* The recurring job that deletes expired idempotency keys, notices and vacations. */
#ifndef API_JOBS_SWEEP_H
#define API_JOBS_SWEEP_H

#include "api/jobs/job.h"

struct job_outcome run_sweep(struct job *);

#endif
