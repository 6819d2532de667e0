#include "api/jobs/runner.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "api/base/time.h"
#include "api/jobs/attempts.h"
#include "api/jobs/queue.h"

enum {
    POLL_MS = 250,
    RECOVERY_MS = 1000, /* between tries while the database is down */
    LEASE_MS = 3000,
    COUNT_SECONDS = 5, /* between counts of the jobs that are set aside */
    MAX_ROUND = 64,
};

/* The owners who have had a job of one kind started lately. They wait until nobody else has one
 * due, and then a new round begins. So one owner's backlog delays another by a single job. */
struct round {
    int64_t owners[MAX_ROUND];
    int count;
};

static struct runner {
    const struct service *service;
    const struct job_table *table;
    pthread_t thread;
    struct job_queue queues[QUEUE_COUNT];

    size_t kind_count;
    const char **kind_names;
    struct round *rounds; /* one for each kind */
    size_t first_kind;    /* goes round, so that the kinds in a full queue take turns */

    int64_t next_second, next_count;
    bool has_started_up;
    atomic_int set_aside;

    pthread_mutex_t lock;
    pthread_cond_t woken;
    bool awake;
    atomic_bool stopping;
} runner = {.lock = PTHREAD_MUTEX_INITIALIZER, .woken = PTHREAD_COND_INITIALIZER};

void jobs_wake(void)
{
    pthread_mutex_lock(&runner.lock);
    runner.awake = true;
    pthread_cond_signal(&runner.woken);
    pthread_mutex_unlock(&runner.lock);
}

static void sleep_until_woken(int milliseconds)
{
    int64_t end = time_monotonic() + milliseconds * MILLISECOND;
    struct timespec until = {.tv_sec = end / SECOND, .tv_nsec = end % SECOND * 1000};

    pthread_mutex_lock(&runner.lock);
    while (!runner.awake &&
           pthread_cond_clockwait(&runner.woken, &runner.lock, CLOCK_MONOTONIC, &until) == 0)
        continue;
    runner.awake = false;
    pthread_mutex_unlock(&runner.lock);
}

static size_t running(void)
{
    size_t count = 0;

    for (int queue = 0; queue < QUEUE_COUNT; queue++)
        count += (size_t)runner.queues[queue].count;
    return count;
}

/* A lease that cannot be ended runs out, and its job runs once more. */
static bool finish_ended(struct db *db)
{
    bool reachable = true;
    struct job_run *run;

    for (int queue = 0; queue < QUEUE_COUNT; queue++) {
        while ((run = job_queue_take_ended(&runner.queues[queue]))) {
            reachable = reachable && attempt_finish(db, &run->lease, run->outcome);
            free(run);
        }
    }
    return reachable;
}

static bool renew_leases(struct db *db, struct arena *arena)
{
    const struct lease **leases = arena_array(arena, running(), sizeof(const struct lease *));
    size_t count = 0;

    for (int queue = 0; queue < QUEUE_COUNT; queue++)
        for (const struct job_run *run = runner.queues[queue].first; run; run = run->next)
            leases[count++] = &run->lease;
    return jobs_renew(db, leases, count, LEASE_MS);
}

/* A new start may bring the fix for a failing job, but one that crashed servers stays aside. */
static bool start_up(struct db *db)
{
    for (const struct job_kind *kind = runner.table->kinds; kind->name; kind++)
        if (kind->recurring)
            jobs_schedule(db, kind->name, "");
    jobs_retry_set_aside(db, runner.kind_names, runner.kind_count, MAX_JOB_CRASHES);
    return db_flush(db);
}

static void count_set_aside(struct db *db, int64_t now)
{
    int64_t count;

    if (now < runner.next_count ||
        !jobs_count_set_aside(db, runner.kind_names, runner.kind_count, &count))
        return;
    runner.set_aside = (int)count;
    runner.next_count = now + COUNT_SECONDS * SECOND;
}

const atomic_int *jobs_set_aside(void)
{
    return &runner.set_aside;
}

static bool run_each_second(struct db *db, struct arena *arena)
{
    int64_t now = time_monotonic();

    if (now < runner.next_second)
        return true;
    runner.next_second = now + SECOND - POLL_MS * MILLISECOND / 2;
    runner.table->each_second(runner.service, db);
    if (!runner.has_started_up)
        runner.has_started_up = start_up(db);
    if (!renew_leases(db, arena))
        return false;
    count_set_aside(db, now);
    return true;
}

static size_t kind_named(const char *name)
{
    size_t kind = 0;

    while (strcmp(runner.kind_names[kind], name) != 0)
        kind++;
    return kind;
}

/* Finds the kinds that have a job due. Each pass starts with another kind. */
static bool find_due_kinds(struct db *db, struct arena *arena, struct rows *due)
{
    const char **names = arena_array(arena, runner.kind_count, sizeof(const char *));

    runner.first_kind++;
    for (size_t i = 0; i < runner.kind_count; i++)
        names[i] = runner.kind_names[(runner.first_kind + i) % runner.kind_count];
    return jobs_due_kinds(db, names, runner.kind_count, due);
}

/* Lists as many of the due kinds as have room for one job each. */
static size_t kinds_with_room(struct rows *due, const char **names)
{
    int promised[QUEUE_COUNT] = {0};
    size_t count = 0;

    while (rows_next(due)) {
        const struct job_kind *kind = &runner.table->kinds[kind_named(row_text(due, 0))];
        const struct job_queue *queue = &runner.queues[kind->queue];

        if (queue->count + promised[kind->queue]++ < queue->limits.threads)
            names[count++] = kind->name;
    }
    return count;
}

static struct job_owners busy_owners(struct arena *arena)
{
    struct job_owners busy = {
        .kinds = arena_array(arena, running(), sizeof(const char *)),
        .owners = arena_array(arena, running(), sizeof(int64_t)),
    };

    for (int queue = 0; queue < QUEUE_COUNT; queue++) {
        for (const struct job_run *run = runner.queues[queue].first; run; run = run->next) {
            if (run_fills_share(run)) {
                busy.kinds[busy.count] = run->lease.kind;
                busy.owners[busy.count++] = run->lease.owner;
            }
        }
    }
    return busy;
}

static struct job_owners served_owners(struct arena *arena)
{
    size_t count = 0;

    for (size_t kind = 0; kind < runner.kind_count; kind++)
        count += (size_t)runner.rounds[kind].count;

    struct job_owners served = {
        .kinds = arena_array(arena, count, sizeof(const char *)),
        .owners = arena_array(arena, count, sizeof(int64_t)),
    };

    for (size_t kind = 0; kind < runner.kind_count; kind++) {
        for (int i = 0; i < runner.rounds[kind].count; i++) {
            served.kinds[served.count] = runner.kind_names[kind];
            served.owners[served.count++] = runner.rounds[kind].owners[i];
        }
    }
    return served;
}

static void note_served(struct round *round, int64_t owner)
{
    bool is_over = round->count == MAX_ROUND;

    for (int i = 0; i < round->count; i++)
        is_over = is_over || round->owners[i] == owner;
    if (is_over)
        round->count = 0;
    round->owners[round->count++] = owner;
}

static bool start_job(struct db *db, const struct lease *lease)
{
    size_t index = kind_named(lease->kind);
    const struct job_kind *kind = &runner.table->kinds[index];

    if (attempt_is_suspect(lease))
        return attempt_hold_back(db, lease);
    note_served(&runner.rounds[index], lease->owner);
    job_queue_start_run(&runner.queues[kind->queue], kind, lease);
    return true;
}

static bool start_one_of_each(struct db *db, struct arena *arena, const char *const *names,
                              size_t count)
{
    struct job_owners busy = busy_owners(arena), served = served_owners(arena);
    struct rows claimed;
    struct lease lease;
    bool reachable = jobs_claim(db, names, count, &busy, &served, LEASE_MS, &claimed);

    while (jobs_next_lease(&claimed, &lease))
        reachable = start_job(db, &lease) && reachable;
    if (claimed.count > 0)
        jobs_wake(); /* more may be due */
    return reachable;
}

/* A queue may have fewer threads than kinds, so only the kinds that are due are promised one. */
static bool start_due(struct db *db, struct arena *arena)
{
    const char **names = arena_array(arena, runner.kind_count, sizeof(const char *));
    struct rows due;

    if (!find_due_kinds(db, arena, &due))
        return false;

    size_t count = kinds_with_room(&due, names);

    return count == 0 || start_one_of_each(db, arena, names, count);
}

/* One pass of the runner's loop. */
struct pass {
    struct db *db;
    struct arena arena;
    bool reachable;
};

static void make_pass(void *argument)
{
    struct pass *pass = argument;

    pass->reachable = finish_ended(pass->db) && run_each_second(pass->db, &pass->arena) &&
                      (runner.stopping || start_due(pass->db, &pass->arena));
}

static void *run_jobs(void *unused)
{
    for (;;) {
        struct pass pass = {.db = db_acquire(runner.service->pool)};

        memory_guard(make_pass, &pass);
        arena_free(&pass.arena);
        db_release(pass.db);
        if (runner.stopping && running() == 0)
            return unused;
        sleep_until_woken(pass.reachable ? POLL_MS : RECOVERY_MS);
    }
}

bool jobs_start(const struct service *service, const struct job_table *table)
{
    runner.service = service;
    runner.table = table;
    while (table->kinds[runner.kind_count].name)
        runner.kind_count++;
    runner.rounds = must_alloc(runner.kind_count * sizeof *runner.rounds);
    runner.kind_names = must_alloc(runner.kind_count * sizeof *runner.kind_names);
    for (size_t kind = 0; kind < runner.kind_count; kind++)
        runner.kind_names[kind] = table->kinds[kind].name;
    for (enum job_queue_id queue = 0; queue < QUEUE_COUNT; queue++)
        job_queue_open(&runner.queues[queue], queue, service);
    return pthread_create(&runner.thread, NULL, run_jobs, NULL) == 0;
}

void jobs_stop(void)
{
    runner.stopping = true;
    for (int queue = 0; queue < QUEUE_COUNT; queue++)
        runner.queues[queue].interrupted = true;
    jobs_wake();
    pthread_join(runner.thread, NULL);
    for (int queue = 0; queue < QUEUE_COUNT; queue++)
        job_queue_close(&runner.queues[queue]);
    free(runner.rounds);
    free((void *)runner.kind_names);
}
