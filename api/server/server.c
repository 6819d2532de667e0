#include "api/server/server.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "api/base/log.h"
#include "api/base/thread.h"
#include "api/base/time.h"
#include "api/http/limiter.h"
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

static void open_back_room(struct back_room *room, struct workers *workers, bool limited)
{
    room->workers = workers;
    room->queued.what = "slow requests";
    room->queued.limit = MAX_QUEUED;
    room->queued.limit_each = limited ? QUEUED_AN_ADDRESS : 0;
}

static void furnish(struct server *server)
{
    struct service *service = server->service;
    bool limited = service->settings.rate_limit > 0;

    service->limiter = limited ? limiter_open() : NULL;
    service->waker = waker_open(service->pool);
    open_back_room(&server->slow, workers_open("slow", SLOW_THREADS, 0), limited);
    open_back_room(&server->thinking, workers_open("thinking", THINKING_THREADS, THINKING_NICENESS),
                   limited);
    server->waiting.what = "long polls and streams";
    server->waiting.limit = service->settings.max_waiters;
    server->waiting.limit_each = limited ? WAITERS_AN_ADDRESS : 0;
    metrics_watch(service->metrics, "bastide_requests_in_progress",
                  "Requests that have begun and not ended, waiters among them.", &server->requests);
    metrics_watch(service->metrics, "bastide_body_bytes", "Bodies held for requests in progress.",
                  &server->body_bytes);
    metrics_watch(service->metrics, "bastide_waiters", "Long polls and streams.",
                  &server->waiting.count);
    metrics_watch(service->metrics, "bastide_slow_requests",
                  "Requests with the workers or queued for them, such as for passwords.",
                  &server->slow.queued.count);
    metrics_watch(service->metrics, "bastide_thinking_requests",
                  "Hints being worked out or queued.", &server->thinking.queued.count);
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
    furnish(server);
    return server;
}

struct endpoint server_endpoint(const struct server *server)
{
    return listener_endpoint(server->listener);
}

bool server_start(struct server *server)
{
    while (server->daemon_count < server->service->settings.threads) {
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
    waiters_dismiss(waker_waiters(server->service->waker));
    /* Twice in a row, so that a request that was on its way has had time to begin. */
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
    workers_stop(server->slow.workers);
    workers_stop(server->thinking.workers);
    for (int i = 0; i < server->daemon_count; i++)
        MHD_stop_daemon(server->daemons[i]);
    listener_close(server->listener);
    workers_close(server->slow.workers);
    workers_close(server->thinking.workers);
    waker_close(service->waker);
    limiter_close(service->limiter);
    metrics_close(service->metrics);
    free(server);
}
