#include "api/jobs/attempts.h"

#include <sodium.h>
#include <sys/param.h>

#include "api/base/log.h"

enum {
    FIRST_RETRY_MS = 250,
    MAX_DOUBLINGS = 10, /* which makes four minutes */
    CRASH_PAUSE_MS = 10000,
};

/* The log gets only the start of a subject, since the whole may be an id that is a secret. */
static bool set_aside(struct db *db, const struct lease *lease)
{
    log_event(LOG_ERROR, "job_set_aside",
              "%s %.8s is set aside after %d attempts, of which %d ended with their server.",
              lease->kind, lease->subject, lease->attempts, lease->crashes);
    return jobs_finish(db, lease, JOB_IS_SET_ASIDE, true);
}

bool attempt_finish(struct db *db, const struct lease *lease, struct job_outcome outcome)
{
    if (outcome.result == JOB_DONE)
        return jobs_finish(db, lease, JOB_IS_DONE, false);
    if (outcome.result == JOB_AGAIN)
        return jobs_finish(db, lease,
                           outcome.seconds > 0 ? (int64_t)(outcome.seconds * 1000) + 1 : 0, false);
    if (lease->attempts >= MAX_JOB_ATTEMPTS)
        return set_aside(db, lease);
    log_event(LOG_WARNING, "job_failed", "Attempt %d at %s %.8s failed.", lease->attempts,
              lease->kind, lease->subject);
    return jobs_finish(db, lease, FIRST_RETRY_MS << MIN(lease->attempts - 1, MAX_DOUBLINGS), true);
}

/* One crash shows nothing, because every job that a server was running shares in it. */
bool attempt_is_suspect(const struct lease *lease)
{
    return lease->taken_over && lease->crashes > 1;
}

/* The pause lets the dead servers start again. It is random, so that the jobs which only ran beside
 * the guilty one do not do so a third time. */
bool attempt_hold_back(struct db *db, const struct lease *lease)
{
    if (lease->crashes >= MAX_JOB_CRASHES)
        return set_aside(db, lease);
    return jobs_finish(db, lease, CRASH_PAUSE_MS + (int64_t)randombytes_uniform(CRASH_PAUSE_MS),
                       true);
}
