#include "api/server/server.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "api/base/log.h"
#include "api/base/thread.h"
#include "api/base/time.h"
#include "api/http/limiter.h"
#include "api/http/limits.h"
#include "api/http/reply_budget.h"
#include "api/http/reply_cache.h"
#include "api/server/daemon.h"
#include "api/server/listener.h"
#include "api/server/metrics.h"
#include "api/waking/waker.h"

enum {
    WAITERS_AN_ADDRESS = 2000,
    SLOW_THREADS = 4,
    THINKING_THREADS = 2,
    THINKING_NICENESS = 10,
    MAX_QUEUED = 512,
    QUEUED_AN_ADDRESS = 128,
    MAX_HELD_BODY_BYTES = 64 * MAX_BODY_BYTES,
    BODY_BYTES_AN_ADDRESS = 16 * MAX_BODY_BYTES,
};

#define DRAIN_TIME (10 * SECOND)
#define DRAIN_STEP (20 * MILLISECOND)

/* Raises the limit on open files as far as is needed and allowed. */
static int possible_connections(int wanted)
{
    rlim_t needed = (rlim_t)wanted + SPARE_FILES;
    struct rlimit files;

    if (getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_cur >= needed)
        return wanted;
    files.rlim_cur = files.rlim_max < needed ? files.rlim_max : needed;
    setrlimit(RLIMIT_NOFILE, &files);
    if (files.rlim_cur == needed)
        return wanted;

    int possible = (int)files.rlim_cur;

    possible = possible > 2 * SPARE_FILES ? possible - SPARE_FILES : possible / 2;
    log_event(LOG_WARNING, "few_files",
              "The limit on open files allows %d connections, and BASTIDE_MAX_CONNECTIONS is %d.",
              possible, wanted);
    return possible;
}

static void open_pools(struct server *server)
{
    server->pools[POOL_QUICK] = worker_pool_open("quick", server->service->settings.threads, 0);
    server->pools[POOL_SLOW] = worker_pool_open("slow", SLOW_THREADS, 0);
    server->pools[POOL_THINKING] =
        worker_pool_open("thinking", THINKING_THREADS, THINKING_NICENESS);
}

static void set_limits(struct server *server)
{
    struct service *service = server->service;
    bool each = service->settings.rate_limit > 0;

    service->limiter = each ? limiter_open() : NULL;
    service->reply_budget = reply_budget_open(each);
    /* The limits on connections bound the quick requests. */
    quota_init(&server->queued[POOL_QUICK], "requests", INT_MAX, 0);
    for (int pool = POOL_SLOW; pool < POOL_COUNT; pool++)
        quota_init(&server->queued[pool], "slow requests", MAX_QUEUED,
                   each ? QUEUED_AN_ADDRESS : 0);
    quota_init(&server->waiting, "long polls and streams", service->settings.max_waiters,
               each ? WAITERS_AN_ADDRESS : 0);
    quota_init(&server->body_bytes, "bytes of bodies on their way in", MAX_HELD_BODY_BYTES,
               each ? BODY_BYTES_AN_ADDRESS : 0);
}

static void add_metrics(struct server *server)
{
    struct metrics *metrics = server->service->metrics;
    const struct reply_budget *budget = server->service->reply_budget;

    metrics_watch(metrics, "bastide_requests_in_progress",
                  "Requests that have begun and not ended, waiters among them.", &server->requests);
    metrics_watch(metrics, "bastide_body_bytes", "Bodies held for requests in progress.",
                  &server->body_bytes.used);
    metrics_watch(metrics, "bastide_small_answer_bytes",
                  "Answers of 4 to 64 KiB that wait to be read.", &budget->small.used);
    metrics_watch(metrics, "bastide_medium_answer_bytes",
                  "Answers of up to 1 MiB that wait to be read.", &budget->medium.used);
    metrics_watch(metrics, "bastide_large_answer_bytes",
                  "Larger answers, and parts of long ones, that wait to be read.",
                  &budget->large.used);
    metrics_watch(metrics, "bastide_answers_reused_total",
                  "Long polls that got an answer which was built for another.",
                  reply_cache_hits(server->service->reply_cache));
    metrics_watch(metrics, "bastide_waiters", "Long polls and streams.", &server->waiting.used);
    metrics_watch(metrics, "bastide_quick_requests", "Ordinary requests being handled or queued.",
                  &server->queued[POOL_QUICK].used);
    metrics_watch(metrics, "bastide_slow_requests",
                  "Slow requests being handled or queued, such as for passwords.",
                  &server->queued[POOL_SLOW].used);
    metrics_watch(metrics, "bastide_thinking_requests", "Hints being worked out or queued.",
                  &server->queued[POOL_THINKING].used);
}

struct server *server_open(struct service *service, const struct route *routes)
{
    service->metrics = metrics_open(routes);

    struct listener *listener =
        listener_open(service, possible_connections(service->settings.max_connections));

    if (!listener) {
        const char *cause = strerror(errno);
        char place[ENDPOINT_TEXT_SIZE];

        endpoint_to_text(&service->settings.listen, place);
        (void)fprintf(stderr, "bastide: BASTIDE_LISTEN: cannot listen on %s: %s.\n", place, cause);
        metrics_close(service->metrics);
        return NULL;
    }

    struct server *server = must_alloc(sizeof *server);

    server->service = service;
    server->routes = routes;
    server->listener = listener;
    service->waker = waker_open(service->pool);
    service->reply_cache = reply_cache_open();
    open_pools(server);
    set_limits(server);
    add_metrics(server);
    return server;
}

struct endpoint server_endpoint(const struct server *server)
{
    return listener_endpoint(server->listener);
}

bool server_start(struct server *server)
{
    /* The first HTTP thread never runs a handler. Each other may do so in place of a worker. */
    while (server->daemon_count < 1 + server->service->settings.threads) {
        struct MHD_Daemon *daemon = daemon_start(server);

        if (!daemon) {
            (void)fputs("bastide: BASTIDE_THREADS: cannot start that many HTTP threads.\n", stderr);
            return false;
        }
        server->daemons[server->daemon_count++] = daemon;
    }
    listener_start(server->listener, server->daemons, server->daemon_count);
    return true;
}

void server_drain(struct server *server)
{
    int64_t deadline = time_monotonic() + DRAIN_TIME;

    server->draining = true;
    listener_stop(server->listener);
    waiters_wake_all(waker_waiters(server->service->waker));
    /* It must be idle twice in a row, so that a request that was on its way has had time to begin.
     */
    for (int quiet = 0; quiet < 2 && time_monotonic() < deadline;) {
        thread_sleep(DRAIN_STEP);
        quiet = server->requests == 0 ? quiet + 1 : 0;
    }
}

/* The order matters: stopping a daemon that has a suspended connection aborts the program. */
void server_close(struct server *server)
{
    struct service *service = server->service;

    server->abandoning = true;
    for (int pool = 0; pool < POOL_COUNT; pool++)
        worker_pool_stop(server->pools[pool]);
    for (int i = 0; i < server->daemon_count; i++)
        MHD_stop_daemon(server->daemons[i]);
    listener_close(server->listener);
    for (int pool = 0; pool < POOL_COUNT; pool++)
        worker_pool_close(server->pools[pool]);
    reply_cache_close(service->reply_cache);
    free(service->reply_budget);
    waker_close(service->waker);
    limiter_close(service->limiter);
    metrics_close(service->metrics);
    free(server);
}
