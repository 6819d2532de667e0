/* The table of jobs, and the leases on them. */
#ifndef DB_JOBS_H
#define DB_JOBS_H

#include "db/db.h"

struct lease {
    int64_t number;
    const char *kind, *subject;
    int64_t owner;
    int attempts, crashes; /* both since the job last succeeded */
    bool taken_over;       /* from a server that let its lease run out */
};

/* Jobs of kinds[i] that belong to owners[i]. */
struct job_owners {
    const char **kinds;
    int64_t *owners;
    size_t count;
};

/* Queues a statement that makes a job due now. */
void jobs_schedule(struct db *, const char *kind, const char *subject);

/* The same, with a player as both its subject and its owner. */
void jobs_schedule_for(struct db *, const char *kind, int64_t player);

/* Gives a row with the name of each of these kinds that has a job due, in the same order. */
bool jobs_due_kinds(struct db *, const char *const *kinds, size_t count, struct rows *due);

/* Leases one job of each kind: the one that has been due for longest. Jobs of `busy` owners are
 * left, and those of `served` owners are taken only if there are no others. */
bool jobs_claim(struct db *, const char *const *kinds, size_t count, const struct job_owners *busy,
                const struct job_owners *served, int lease_ms, struct rows *claimed);
bool jobs_next_lease(struct rows *claimed, struct lease *);

bool jobs_renew(struct db *, const struct lease *const *, size_t count, int lease_ms);

enum { JOB_IS_DONE = -1, JOB_IS_SET_ASIDE = -2 };

/* Ends a lease. `again_ms` is the time until the job runs again, or one of the two values above. A
 * job that is set aside stays in the table, and runs only when it is asked for again. */
bool jobs_finish(struct db *, const struct lease *, int64_t again_ms, bool failed);

bool jobs_count_set_aside(struct db *, const char *const *kinds, size_t count, int64_t *set_aside);

/* Queues a statement that gives one more attempt to the jobs that were set aside with fewer crashes
 * than `max_crashes`. */
void jobs_retry_set_aside(struct db *, const char *const *kinds, size_t count, int max_crashes);

#endif
