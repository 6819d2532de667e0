#include "api/jobs/runner.h"

#include <string.h>
#include <time.h>

#include "api/base/log.h"
#include "api/base/time.h"
#include "api/jobs/queue.h"

enum {
    POLL_MS = 250,
    RECOVERY_MS = 1000, /* between tries while the database is down */
    LEASE_MS = 3000,
    FIRST_RETRY_MS = 250,
    MAX_DOUBLINGS = 10, /* which makes four minutes */
};

static struct runner {
    const struct service *service;
    const struct job_table *table;
    pthread_t thread;
    struct job_queue queues[QUEUE_COUNT];
    size_t kind_count;
    size_t first_kind; /* goes round, so that the kinds in a full queue take turns */
    int64_t next_second;
    bool asked_for_recurring;

    pthread_mutex_t lock;
    pthread_cond_t wakened;
    bool awake;
    atomic_bool stopping;
} runner = {.lock = PTHREAD_MUTEX_INITIALIZER, .wakened = PTHREAD_COND_INITIALIZER};

void jobs_wake(void)
{
    pthread_mutex_lock(&runner.lock);
    runner.awake = true;
    pthread_cond_signal(&runner.wakened);
    pthread_mutex_unlock(&runner.lock);
}

static void sleep_until_woken(int milliseconds)
{
    int64_t end = time_monotonic() + milliseconds * MILLISECOND;
    struct timespec until = {.tv_sec = end / SECOND, .tv_nsec = end % SECOND * 1000};

    pthread_mutex_lock(&runner.lock);
    while (!runner.awake &&
           pthread_cond_clockwait(&runner.wakened, &runner.lock, CLOCK_MONOTONIC, &until) == 0)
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

/* Milliseconds until the job runs again, or -1 for never. */
static int64_t pause_after(const struct job_run *run)
{
    int doublings = run->lease.attempts - 1;

    switch (run->outcome.result) {
    case JOB_AGAIN:
        return run->outcome.seconds > 0 ? (int64_t)(run->outcome.seconds * 1000) + 1 : 0;
    case JOB_FAILED:
        return FIRST_RETRY_MS << (doublings < MAX_DOUBLINGS ? doublings : MAX_DOUBLINGS);
    default:
        return -1;
    }
}

/* A lease that cannot be ended runs out, and its job runs once more. */
static bool finish_ended(struct db *db)
{
    bool reachable = true;
    struct job_run *run;

    for (int queue = 0; queue < QUEUE_COUNT; queue++) {
        while ((run = job_queue_take_ended(&runner.queues[queue]))) {
            bool failed = run->outcome.result == JOB_FAILED;

            if (failed) /* with only half of a game's id, since the whole lets anybody watch */
                log_event(LOG_WARNING, "job_failed", "Attempt %d at %s %.8s failed.",
                          run->lease.attempts, run->lease.kind, run->lease.subject);
            reachable = reachable && jobs_finish(db, &run->lease, pause_after(run), failed);
            run_free(run);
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

static bool ask_for_recurring(struct db *db)
{
    for (const struct job_kind *kind = runner.table->kinds; kind->name; kind++)
        if (kind->recurring)
            jobs_schedule(db, kind->name, "");
    return db_flush(db);
}

static bool run_each_second(struct db *db, struct arena *arena)
{
    int64_t now = time_monotonic();

    if (now < runner.next_second)
        return true;
    runner.next_second = now + SECOND - POLL_MS * MILLISECOND / 2;
    runner.table->each_second(db);
    if (!runner.asked_for_recurring)
        runner.asked_for_recurring = ask_for_recurring(db);
    return renew_leases(db, arena);
}

/* Lists the kinds that have room for one job each. */
static size_t kinds_with_room(const char **names)
{
    int promised[QUEUE_COUNT] = {0};
    size_t count = 0;

    runner.first_kind++;
    for (size_t i = 0; i < runner.kind_count; i++) {
        const struct job_kind *kind =
            &runner.table->kinds[(runner.first_kind + i) % runner.kind_count];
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

static bool start_due(struct db *db, struct arena *arena)
{
    const char **names = arena_array(arena, runner.kind_count, sizeof(const char *));
    size_t count = kinds_with_room(names);
    struct job_owners busy = busy_owners(arena);
    struct rows claimed;
    struct lease lease;

    if (!jobs_claim(db, names, count, &busy, LEASE_MS, &claimed))
        return false;
    while (jobs_next_lease(&claimed, &lease))
        for (const struct job_kind *kind = runner.table->kinds; kind->name; kind++)
            if (strcmp(kind->name, lease.kind) == 0)
                job_queue_start_run(&runner.queues[kind->queue], kind, &lease);
    if (claimed.count > 0)
        jobs_wake(); /* more may be due */
    return true;
}

static void *dispatch(void *unused)
{
    for (;;) {
        struct db *db = db_acquire(runner.service->pool);
        struct arena arena = {0};
        bool reachable = finish_ended(db) && run_each_second(db, &arena) &&
                         (runner.stopping || start_due(db, &arena));

        arena_free(&arena);
        db_release(db);
        if (runner.stopping && running() == 0)
            return unused;
        sleep_until_woken(reachable ? POLL_MS : RECOVERY_MS);
    }
}

bool jobs_start(const struct service *service, const struct job_table *table)
{
    runner.table = table;
    runner.service = service;
    while (runner.table->kinds[runner.kind_count].name)
        runner.kind_count++;
    for (enum job_queue_id queue = 0; queue < QUEUE_COUNT; queue++)
        job_queue_open(&runner.queues[queue], queue, service);
    return pthread_create(&runner.thread, NULL, dispatch, NULL) == 0;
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
}
