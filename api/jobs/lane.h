/* A lane's threads: one for each job that is running, as many as the lane allows. Only the runner's
 * thread calls these. */
#ifndef API_JOBS_LANE_H
#define API_JOBS_LANE_H

#include <pthread.h>
#include <semaphore.h>

#include "api/jobs/job.h"
#include "db/jobs.h"

struct lane_limits {
    int threads;
    int share;       /* threads for one owner's jobs of one kind */
    int connections; /* to the database, held at once */
    int niceness;
};

struct lane_runs {
    const struct service *service;
    struct lane_limits limits;
    sem_t connections;
    atomic_bool interrupted;
    struct job_run *first;
    int count;
};

struct job_run {
    struct job job; /* first, so that a job leads to its run */
    const struct job_kind *kind;
    struct lease lease;
    struct lane_runs *lane;
    struct arena arena, names; /* the job's own, and that of the lease's texts */
    struct db *db;
    pthread_t thread;
    struct job_outcome outcome;
    atomic_bool ended;
    struct job_run *next;
};

void lane_open(struct lane_runs *, enum lane, const struct service *);
void lane_close(struct lane_runs *);

/* If no thread can be had, the lease is left to run out. */
void lane_start_run(struct lane_runs *, const struct job_kind *, const struct lease *);

/* Takes out a run that has ended, if there is one. The caller frees it. */
struct job_run *lane_take_ended(struct lane_runs *);
void run_free(struct job_run *);

/* Whether the run's owner has their full share of the lane. */
bool run_fills_share(const struct job_run *);

#endif
