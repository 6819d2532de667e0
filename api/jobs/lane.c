#include "api/jobs/lane.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "api/base/log.h"

static struct lane_limits limits_of(enum lane lane, const struct settings *settings)
{
    int bots = settings->bot_threads;

    switch (lane) {
    case LANE_PROMPT:
        return (struct lane_limits){.threads = 4, .share = 4, .connections = 4};
    case LANE_THINKING:
        return (struct lane_limits){
            .threads = bots, .share = (bots + 1) / 2, .connections = 4, .niceness = 10};
    case LANE_OUTGOING: /* so many that slow receivers leave threads for the others */
        return (struct lane_limits){.threads = 256, .share = 32, .connections = 2};
    case LANE_MAIL:
        return (struct lane_limits){.threads = 4, .share = 1, .connections = 2};
    default:
        return (struct lane_limits){.threads = 2, .share = 2, .connections = 2, .niceness = 5};
    }
}

void lane_open(struct lane_runs *lane, enum lane which, const struct service *service)
{
    *lane = (struct lane_runs){.service = service, .limits = limits_of(which, &service->settings)};
    sem_init(&lane->connections, 0, (unsigned)lane->limits.connections);
}

void lane_close(struct lane_runs *lane)
{
    sem_destroy(&lane->connections);
}

struct db *job_db(struct job *job)
{
    struct job_run *run = (struct job_run *)job;

    if (!run->db) {
        while (sem_wait(&run->lane->connections) != 0 && errno == EINTR)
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
        sem_post(&run->lane->connections);
    }
}

bool job_interrupted(const struct job *job)
{
    return ((const struct job_run *)job)->lane->interrupted;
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

static void *work(void *argument)
{
    struct job_run *run = argument;

    lower_priority(run->lane->limits.niceness);
    run->outcome = run->kind->run(&run->job);
    job_release_db(&run->job);
    arena_free(&run->arena);
    run->ended = true;
    jobs_wake();
    return NULL;
}

void lane_start_run(struct lane_runs *lane, const struct job_kind *kind, const struct lease *lease)
{
    struct job_run *run = must_alloc(sizeof *run);

    *run = (struct job_run){.kind = kind, .lease = *lease, .lane = lane, .next = lane->first};
    run->lease.kind = kind->name;
    run->lease.subject = arena_string(&run->names, lease->subject);
    run->job = (struct job){
        .service = lane->service,
        .arena = &run->arena,
        .subject = run->lease.subject,
        .owner = lease->owner,
        .attempts = lease->attempts,
    };
    if (pthread_create(&run->thread, NULL, work, run) != 0) {
        log_event(LOG_ERROR, "job_not_started", "No thread was to be had for %s.", kind->name);
        run_free(run);
        return;
    }
    lane->first = run;
    lane->count++;
}

struct job_run *lane_take_ended(struct lane_runs *lane)
{
    for (struct job_run **link = &lane->first; *link; link = &(*link)->next) {
        struct job_run *run = *link;

        if (run->ended) {
            pthread_join(run->thread, NULL);
            *link = run->next;
            lane->count--;
            return run;
        }
    }
    return NULL;
}

void run_free(struct job_run *run)
{
    arena_free(&run->names);
    free(run);
}

bool run_fills_share(const struct job_run *run)
{
    const struct lane_runs *lane = run->lane;
    int held = 0;

    if (!run->lease.owner || lane->count < lane->limits.share)
        return false;
    for (const struct job_run *other = lane->first; other; other = other->next)
        held += other->kind == run->kind && other->lease.owner == run->lease.owner;
    return held >= lane->limits.share;
}
