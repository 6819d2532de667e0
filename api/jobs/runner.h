/* Finds the jobs that are due, and runs them under leases that it keeps renewing. When a server
 * dies its leases run out, and the others take its jobs over. */
#ifndef API_JOBS_RUNNER_H
#define API_JOBS_RUNNER_H

#include "api/jobs/job.h"

/* A program has one runner. */
bool jobs_start(const struct service *, const struct job_table *);

/* How many jobs in the database have been set aside, as of a few seconds ago. */
const atomic_int *jobs_set_aside(void);

/* Interrupts the jobs that are running, and waits for them. */
void jobs_stop(void);

#endif
