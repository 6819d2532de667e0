#include "api/jobs/queue.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "api/base/log.h"

static struct job_queue_limits limits_of(enum job_queue_id queue, const struct settings *settings)
{
    int cores = settings->bot_threads, share = (cores + 1) / 2;

    switch (queue) {
    case QUEUE_PROMPT:
        return (struct job_queue_limits){.threads = 4, .share = 4, .connections = 4};
    case QUEUE_QUICK:
        return (struct job_queue_limits){.threads = 2 * cores, .share = share, .connections = 4};
    case QUEUE_THINKING:
        return (struct job_queue_limits){
            .threads = cores, .share = share, .connections = 4, .niceness = 10};
    case QUEUE_BACKGROUND:
        return (struct job_queue_limits){
            .threads = cores, .share = share, .connections = 2, .niceness = 19};
    case QUEUE_OUTGOING: /* so many that slow receivers leave threads for the others */
        return (struct job_queue_limits){.threads = 256, .share = 32, .connections = 2};
    case QUEUE_MAIL:
        return (struct job_queue_limits){.threads = 4, .share = 1, .connections = 2};
    default:
        return (struct job_queue_limits){.threads = 2, .share = 2, .connections = 2, .niceness = 5};
    }
}

void job_queue_open(struct job_queue *queue, enum job_queue_id which, const struct service *service)
{
    *queue = (struct job_queue){.service = service, .limits = limits_of(which, &service->settings)};
    sem_init(&queue->connections, 0, (unsigned)queue->limits.connections);
}

void job_queue_close(struct job_queue *queue)
{
    sem_destroy(&queue->connections);
}

struct db *job_db(struct job *job)
{
    struct job_run *run = (struct job_run *)job;

    if (!run->db) {
        while (sem_wait(&run->queue->connections) != 0 && errno == EINTR)
            continue;
        run->db = db_acquire(job->service->pool);
    }
    return run->db;
}

void job_release_db(struct job *job)
{
    struct job_run *run = (struct job_run *)job;

    if (run->db) {
        db_release(run->db);
        run->db = NULL;
        sem_post(&run->queue->connections);
    }
}

bool job_interrupted(const struct job *job)
{
    return ((const struct job_run *)job)->queue->interrupted;
}

/* On Linux each thread has a priority of its own, which the threads that it starts inherit. */
static void lower_priority(int niceness)
{
#ifdef __linux__
    id_t thread = (id_t)gettid();

    setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + niceness);
#else
    (void)niceness;
#endif
}

static void run_job(void *argument)
{
    struct job_run *run = argument;

    run->outcome = run->kind->run(&run->job);
}

static void *work(void *argument)
{
    struct job_run *run = argument;

    lower_priority(run->queue->limits.niceness);
    if (!memory_guard(run_job, run)) {
        log_event(LOG_ERROR, "out_of_memory", "A job of the kind %s ran out of memory.",
                  run->kind->name);
        run->outcome = job_failed();
    }
    job_release_db(&run->job);
    arena_free(&run->arena);
    run->ended = true;
    jobs_wake();
    return NULL;
}

void job_queue_start_run(struct job_queue *queue, const struct job_kind *kind,
                         const struct lease *lease)
{
    size_t subject_size = strlen(lease->subject) + 1;
    struct job_run *run = must_alloc(sizeof *run + subject_size);

    *run = (struct job_run){.kind = kind, .lease = *lease, .queue = queue, .next = queue->first};
    run->lease.kind = kind->name;
    run->lease.subject = memcpy(run->subject, lease->subject, subject_size);
    run->job = (struct job){
        .service = queue->service,
        .arena = &run->arena,
        .kind = kind->name,
        .subject = run->lease.subject,
        .owner = lease->owner,
        .attempts = lease->attempts,
    };
    if (pthread_create(&run->thread, NULL, work, run) != 0) {
        log_event(LOG_ERROR, "job_not_started", "Cannot start a thread for %s.", kind->name);
        free(run);
        return;
    }
    queue->first = run;
    queue->count++;
}

struct job_run *job_queue_take_ended(struct job_queue *queue)
{
    for (struct job_run **link = &queue->first; *link; link = &(*link)->next) {
        struct job_run *run = *link;

        if (run->ended) {
            pthread_join(run->thread, NULL);
            *link = run->next;
            queue->count--;
            return run;
        }
    }
    return NULL;
}

bool run_fills_share(const struct job_run *run)
{
    const struct job_queue *queue = run->queue;
    int held = 0;

    if (!run->lease.owner || queue->count < queue->limits.share)
        return false;
    for (const struct job_run *other = queue->first; other; other = other->next)
        held += other->kind == run->kind && other->lease.owner == run->lease.owner;
    return held >= queue->limits.share;
}
