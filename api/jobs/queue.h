/* A queue's threads: one for each job that is running, as many as the queue allows. Only the
 * runner's thread calls these. */
#ifndef API_JOBS_QUEUE_H
#define API_JOBS_QUEUE_H

#include <pthread.h>
#include <semaphore.h>

#include "api/jobs/job.h"
#include "db/jobs.h"

struct job_queue_limits {
    int threads;
    int share;       /* threads for one owner's jobs of one kind */
    int connections; /* to the database, held at once */
    int niceness;
};

struct job_queue {
    const struct service *service;
    struct job_queue_limits limits;
    sem_t connections;
    atomic_bool interrupted;
    struct job_run *first;
    int count;
};

struct job_run {
    struct job job; /* first, so that a job leads to its run */
    const struct job_kind *kind;
    struct lease lease;
    struct job_queue *queue;
    struct arena arena;
    struct db *db;
    pthread_t thread;
    struct job_outcome outcome;
    atomic_bool ended;
    struct job_run *next;
    char subject[];
};

void job_queue_open(struct job_queue *, enum job_queue_id, const struct service *);
void job_queue_close(struct job_queue *);

/* If no thread can be started, the lease is left to run out. */
void job_queue_start_run(struct job_queue *, const struct job_kind *, const struct lease *);

/* Takes out a run that has ended, if there is one. The caller frees it. */
struct job_run *job_queue_take_ended(struct job_queue *);

/* Whether the run's owner has their full share of the queue. */
bool run_fills_share(const struct job_run *);

#endif
