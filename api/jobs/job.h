/* What a kind of job is. SQL's schedule_job() asks for a job; the runner leases it and calls its
 * kind's function on a thread of its own, outside any transaction.
 *
 * A job runs at least once, and may run early, late or twice. So it says no more than "look at this
 * subject": its function loads the subject, does what is due, and says when to look again. */
#ifndef API_JOBS_JOB_H
#define API_JOBS_JOB_H

#include <stdint.h>

#include "api/base/arena.h"
#include "api/service.h"

/* Each queue has its own threads, so that work in one never waits for work in another. */
enum job_queue_id {
    QUEUE_PROMPT,     /* makes a few queries, and must be on time */
    QUEUE_QUICK,      /* computes for milliseconds, while a person waits */
    QUEUE_THINKING,   /* computes for a second or so, while a person waits */
    QUEUE_BACKGROUND, /* computes at the lowest priority, since nobody waits */
    QUEUE_OUTGOING,   /* waits for other people's servers */
    QUEUE_MAIL,       /* waits for the operator's mail server */
    QUEUE_CHORES,     /* may take long, and nobody waits for it */
    QUEUE_COUNT
};

struct job {
    const struct service *service;
    struct arena *arena; /* ends with the run */
    const char *kind, *subject;
    int64_t owner; /* the user or host that it counts against, or 0 */
    int attempts;  /* 1, unless earlier runs failed or their server died */
};

/* The job's connection to the database, which is released when the job ends. The jobs of a queue
 * share a few connections, so release it before waiting or computing for long. That frees its rows.
 */
struct db *job_db(struct job *);
void job_release_db(struct job *);

/* Whether the server is stopping. A long job then returns job_again_in(0). */
bool job_interrupted(const struct job *);

struct job_outcome {
    enum { JOB_DONE, JOB_AGAIN, JOB_FAILED } result;
    double seconds; /* until it runs again */
};

static inline struct job_outcome job_done(void)
{
    return (struct job_outcome){JOB_DONE, 0};
}

static inline struct job_outcome job_again_in(double seconds)
{
    return (struct job_outcome){JOB_AGAIN, seconds};
}

/* The runner tries again, after a pause that grows with each failure. After 20 failures in a row,
 * which take about 40 minutes, it sets the job aside. */
static inline struct job_outcome job_failed(void)
{
    return (struct job_outcome){JOB_FAILED, 0};
}

struct job_kind {
    const char *name; /* as in jobs.kind */
    enum job_queue_id queue;
    struct job_outcome (*run)(struct job *);
    bool recurring; /* has one job, with no subject, which each start of a server asks for */
};

/* All that a program has the runner do. */
struct job_table {
    const struct job_kind *kinds; /* ends with a kind that has no name */
    void (*each_second)(const struct service *, struct db *); /* also runs before the first job */
};

/* Has this server look for due jobs now. Call it after committing one that someone is waiting for;
 * without it a job starts within a quarter of a second. */
void jobs_wake(void);

#endif
