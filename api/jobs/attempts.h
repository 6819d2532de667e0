/* When a job runs again, and when it has failed too often for that. */
#ifndef API_JOBS_ATTEMPTS_H
#define API_JOBS_ATTEMPTS_H

#include "api/jobs/job.h"
#include "db/jobs.h"

enum { MAX_JOB_ATTEMPTS = 20, MAX_JOB_CRASHES = 3 };

/* Ends the lease of a job that has run. False if the database failed. */
bool attempt_finish(struct db *, const struct lease *, struct job_outcome);

/* Whether a job that has just been leased may be what killed its last servers. Such a job is not
 * run, but given to attempt_hold_back. */
bool attempt_is_suspect(const struct lease *);
bool attempt_hold_back(struct db *, const struct lease *);

#endif
