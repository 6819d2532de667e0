#include "api/server/door.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "api/base/log.h"
#include "api/base/thread.h"
#include "api/base/time.h"
#include "api/server/census.h"
#include "api/server/curt_answer.h"
#include "api/server/linger.h"
#include "api/server/metrics.h"

enum {
    CONNECTIONS_AN_ADDRESS = 4000,
    SEND_PATIENCE = 10, /* an answer may take this many idle times to be read */
    SWEEP_MS = 500,
    ACCEPTS_AT_ONCE = 256,
};

struct visit {
    _Atomic int64_t deadline; /* 0 for none */
    atomic_bool receiving;
    bool proxy, unread_body;
    int daemon;
    struct address peer;
};

struct door {
    const struct settings *settings;
    int listener;
    int bell; /* wakes the thread */
    atomic_bool shut;
    pthread_t thread;
    struct census connections;

    struct MHD_Daemon *const *daemons;
    int daemon_count;
    atomic_int loads[MAX_THREADS];

    /* Held while a socket is ended, so that its number cannot pass to another meanwhile. */
    pthread_mutex_t lock;
    struct lingering lingering;
    int highest_socket, room;
    struct visit visits[]; /* by socket */
};

static int listen_at(const struct endpoint *endpoint)
{
    struct sockaddr_storage address;
    socklen_t size = endpoint_to_socket(endpoint, &address);
    int listener = socket(address.ss_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);

    if (listener < 0)
        return -1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, SOMAXCONN) == 0)
        return listener;

    int cause = errno;

    close(listener);
    errno = cause;
    return -1;
}

struct door *door_open(const struct service *service, int max_connections)
{
    int listener = listen_at(&service->settings.listen);

    if (listener < 0)
        return NULL;

    int room = max_connections + SPARE_FILES;
    struct door *door = must_alloc(sizeof *door + (size_t)room * sizeof *door->visits);

    door->settings = &service->settings;
    door->listener = listener;
    door->bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    door->room = room;
    door->connections.what = "connections";
    door->connections.limit = max_connections;
    door->connections.limit_each = service->settings.rate_limit ? CONNECTIONS_AN_ADDRESS : 0;
    pthread_mutex_init(&door->lock, NULL);
    metrics_watch(service->metrics, "bastide_connections", "Open HTTP connections.",
                  &door->connections.count);
    return door;
}

struct endpoint door_endpoint(const struct door *door)
{
    struct endpoint endpoint = door->settings->listen;
    struct sockaddr_in6 bound = {0}; /* both families keep the port in the same place */

    getsockname(door->listener, (struct sockaddr *)&bound, &(socklen_t){sizeof bound});
    endpoint.port = ntohs(bound.sin6_port);
    return endpoint;
}

void door_note_stage(struct door *door, int socket, enum visit_stage stage)
{
    int64_t patience = door->settings->idle_seconds * SECOND;
    struct visit *visit = &door->visits[socket];

    if (stage == VISIT_SENDING)
        patience *= SEND_PATIENCE;
    visit->deadline = stage == VISIT_SERVED ? 0 : time_monotonic() + patience;
    visit->receiving = stage == VISIT_RECEIVING;
}

void door_note_unread_body(struct door *door, int socket)
{
    door->visits[socket].unread_body = true;
}

struct address door_peer(const struct door *door, int socket)
{
    return door->visits[socket].peer;
}

static void forget_visit(struct door *door, struct visit *visit)
{
    visit->deadline = 0;
    door->loads[visit->daemon]--;
    census_leave(&door->connections, visit->proxy ? NULL : &visit->peer);
}

void door_note_closing(struct door *door, int socket)
{
    struct visit *visit = &door->visits[socket];
    int unread = 0;
    bool lingers = visit->unread_body || (ioctl(socket, FIONREAD, &unread) == 0 && unread > 0);
    int kept = lingers ? fcntl(socket, F_DUPFD_CLOEXEC, 0) : -1;

    pthread_mutex_lock(&door->lock);
    forget_visit(door, visit);
    if (kept >= 0) {
        lingering_add(&door->lingering, kept);
        eventfd_write(door->bell, 1);
    }
    pthread_mutex_unlock(&door->lock);
}

static int least_loaded(const struct door *door)
{
    int best = 0;

    for (int i = 1; i < door->daemon_count; i++)
        if (door->loads[i] < door->loads[best])
            best = i;
    return best;
}

static void turn_away(struct door *door, int socket, const struct problem *problem)
{
    send_curt_answer(socket, problem);
    pthread_mutex_lock(&door->lock);
    lingering_add(&door->lingering, socket);
    pthread_mutex_unlock(&door->lock);
}

static void admit(struct door *door, int socket, const struct sockaddr *from, socklen_t size)
{
    struct address peer = address_from_socket(from);
    bool proxy = networks_hold(&door->settings->trusted_proxies, &peer);
    struct problem problem;

    if (socket >= door->room) {
        fail(&problem, PROBLEM_SERVER_BUSY, "This server has too many files open.");
        turn_away(door, socket, &problem);
        return;
    }
    if (!census_enter(&door->connections, proxy ? NULL : &peer, &problem)) {
        turn_away(door, socket, &problem);
        return;
    }

    struct visit *visit = &door->visits[socket];

    *visit = (struct visit){.proxy = proxy, .daemon = least_loaded(door), .peer = peer};
    door->loads[visit->daemon]++;
    if (socket > door->highest_socket)
        door->highest_socket = socket;
    door_note_stage(door, socket, VISIT_IDLE);
    if (MHD_add_connection(door->daemons[visit->daemon], socket, from, size) != MHD_YES)
        forget_visit(door, visit); /* the daemon has closed the socket */
}

/* Returns whether more may be queued. */
static bool accept_some(struct door *door)
{
    for (int i = 0; i < ACCEPTS_AT_ONCE; i++) {
        struct sockaddr_storage from = {0};
        socklen_t size = sizeof from;
        int socket =
            accept4(door->listener, (struct sockaddr *)&from, &size, SOCK_NONBLOCK | SOCK_CLOEXEC);

        if (socket >= 0) {
            admit(door, socket, (struct sockaddr *)&from, size);
        } else if (errno == EAGAIN) {
            return false;
        } else if (errno != ECONNABORTED) {
            log_event(LOG_ERROR, "accept_failed", "Cannot accept a connection: %s.",
                      strerror(errno));
            thread_sleep(100 * MILLISECOND); /* out of files: trying again at once would spin */
            return false;
        }
    }
    return true;
}

/* The daemon sees the socket end, and closes it. */
static void cut_off_slow_clients(struct door *door, int64_t now)
{
    struct problem problem;

    fail(&problem, PROBLEM_REQUEST_TIMEOUT, "A request must be sent whole within %d seconds.",
         door->settings->idle_seconds);
    for (int socket = 0; socket <= door->highest_socket; socket++) {
        struct visit *visit = &door->visits[socket];
        int64_t deadline = visit->deadline;

        if (deadline == 0 || deadline > now ||
            !atomic_compare_exchange_strong(&visit->deadline, &deadline, 0))
            continue;
        if (visit->receiving)
            send_curt_answer(socket, &problem);
        shutdown(socket, SHUT_RDWR);
    }
}

static void *keep_door(void *argument)
{
    struct door *door = argument;
    int64_t next_sweep = 0;

    while (!door->shut) {
        struct pollfd watched[2 + MAX_LINGERING] = {{.fd = door->listener, .events = POLLIN},
                                                    {.fd = door->bell, .events = POLLIN}};
        int64_t now = time_monotonic();

        pthread_mutex_lock(&door->lock);
        if (now >= next_sweep) {
            cut_off_slow_clients(door, now);
            next_sweep = now + SWEEP_MS * MILLISECOND;
        }
        lingering_tend(&door->lingering, now);
        int count = 2 + lingering_watch(&door->lingering, watched + 2);
        pthread_mutex_unlock(&door->lock);

        poll(watched, (nfds_t)count, SWEEP_MS);
        if (watched[0].revents)
            accept_some(door);
        if (watched[1].revents)
            eventfd_read(door->bell, &(eventfd_t){0});
    }
    return NULL;
}

void door_start(struct door *door, struct MHD_Daemon *const *daemons, int count)
{
    door->daemons = daemons;
    door->daemon_count = count;
    door->thread = thread_start("door", keep_door, door);
}

void door_shut(struct door *door)
{
    door->shut = true;
    eventfd_write(door->bell, 1);
    pthread_join(door->thread, NULL);
    for (int taken = 0; taken < SOMAXCONN && accept_some(door); taken += ACCEPTS_AT_ONCE)
        continue;
    close(door->listener);
    door->listener = -1;
}

void door_close(struct door *door)
{
    if (door->listener >= 0)
        close(door->listener);
    lingering_tend(&door->lingering, INT64_MAX);
    close(door->bell);
    pthread_mutex_destroy(&door->lock);
    free(door);
}
