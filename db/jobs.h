/* The table of jobs, and the leases on them. */
#ifndef DB_JOBS_H
#define DB_JOBS_H

#include "db/db.h"

struct lease {
    int64_t number;
    const char *kind, *subject;
    int64_t owner;
    int attempts;
};

/* Jobs of kinds[i] that belong to owners[i]. */
struct job_owners {
    const char **kinds;
    int64_t *owners;
    size_t count;
};

/* Queues the wish that a job run now. */
void jobs_schedule(struct db *, const char *kind, const char *subject);

/* The same, with a player as both its subject and its owner. */
void jobs_schedule_for(struct db *, const char *kind, int64_t player);

/* Leases the job that is longest due of each kind, passing over those of `busy` owners. */
bool jobs_claim(struct db *, const char *const *kinds, size_t count, const struct job_owners *busy,
                int lease_ms, struct rows *claimed);
bool jobs_next_lease(struct rows *claimed, struct lease *);

bool jobs_renew(struct db *, const struct lease *const *, size_t count, int lease_ms);

/* Ends a lease. A negative `again_ms` means that the job is done. */
bool jobs_finish(struct db *, const struct lease *, int64_t again_ms, bool failed);

#endif
