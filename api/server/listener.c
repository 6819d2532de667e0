#include "api/server/listener.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "api/base/log.h"
#include "api/base/thread.h"
#include "api/base/time.h"
#include "api/http/reply_cache.h"
#include "api/server/linger.h"
#include "api/server/metrics.h"
#include "api/server/raw_reply.h"
#include "api/server/thread_loads.h"

enum {
    CONNECTIONS_AN_ADDRESS = 4000,
    /* A client may take this many idle time-outs to read an answer. */
    SEND_IDLE_TIMES = 10,
    /* It may take only this long while other answers are refused for lack of room. */
    CROWDED_SEND_SECONDS = 5,
    /* The most that the kernel buffers for a socket before sending. Its default is megabytes. */
    UNSENT_BYTES = 64 * 1024,
    SWEEP_MS = 500,
    ACCEPTS_AT_ONCE = 256,
};

struct connection {
    _Atomic int64_t deadline; /* 0 for none */
    atomic_bool receiving;
    _Atomic int64_t stage_began;
    const struct quota *_Atomic reply_quota; /* that the answer being sent counts against */
    bool unread_body;
    struct charge charge;
    int daemon;
    struct address peer;
};

struct listener {
    const struct service *service;
    int listening_socket;
    int wake_event; /* wakes the thread */
    atomic_bool stopped;
    pthread_t thread;
    struct quota quota;

    struct MHD_Daemon *const *daemons;
    struct thread_loads loads;

    /* Held while a socket is ended, so that its number cannot pass to another meanwhile. */
    pthread_mutex_t lock;
    struct lingering lingering;
    int highest_socket, room;
    struct connection connections[]; /* by socket */
};

static int listen_at(const struct endpoint *endpoint)
{
    struct sockaddr_storage address;
    socklen_t size = endpoint_to_socket(endpoint, &address);
    int listening_socket = socket(address.ss_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);

    if (listening_socket < 0)
        return -1;
    setsockopt(listening_socket, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    setsockopt(listening_socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &(int){UNSENT_BYTES}, sizeof(int));
    if (bind(listening_socket, (struct sockaddr *)&address, size) == 0 &&
        listen(listening_socket, SOMAXCONN) == 0)
        return listening_socket;

    int cause = errno;

    close(listening_socket);
    errno = cause;
    return -1;
}

struct listener *listener_open(const struct service *service, int max_connections)
{
    int listening_socket = listen_at(&service->settings.listen);

    if (listening_socket < 0)
        return NULL;

    int room = max_connections + SPARE_FILES;
    struct listener *listener =
        must_alloc(sizeof *listener + (size_t)room * sizeof *listener->connections);

    listener->service = service;
    listener->listening_socket = listening_socket;
    listener->wake_event = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    listener->room = room;
    quota_init(&listener->quota, "connections", max_connections,
               service->settings.rate_limit ? CONNECTIONS_AN_ADDRESS : 0);
    pthread_mutex_init(&listener->lock, NULL);
    metrics_watch(service->metrics, "bastide_connections", "Open HTTP connections.",
                  &listener->quota.used);
    return listener;
}

struct endpoint listener_endpoint(const struct listener *listener)
{
    struct endpoint endpoint = listener->service->settings.listen;
    struct sockaddr_in6 bound = {0}; /* both families keep the port in the same place */

    getsockname(listener->listening_socket, (struct sockaddr *)&bound, &(socklen_t){sizeof bound});
    endpoint.port = ntohs(bound.sin6_port);
    return endpoint;
}

void listener_note_stage(struct listener *listener, int socket, enum connection_stage stage)
{
    int64_t now = time_monotonic();
    int64_t timeout = listener->service->settings.idle_seconds * SECOND;
    struct connection *connection = &listener->connections[socket];

    if (stage == CONNECTION_SENDING)
        timeout *= SEND_IDLE_TIMES;
    connection->reply_quota = NULL;
    connection->stage_began = now;
    connection->deadline = stage == CONNECTION_SERVED ? 0 : now + timeout;
    connection->receiving = stage == CONNECTION_RECEIVING;
}

void listener_note_sending(struct listener *listener, int socket, const struct quota *quota)
{
    listener_note_stage(listener, socket, CONNECTION_SENDING);
    listener->connections[socket].reply_quota = quota;
}

void listener_note_unread_body(struct listener *listener, int socket)
{
    listener->connections[socket].unread_body = true;
}

struct address listener_peer(const struct listener *listener, int socket)
{
    return listener->connections[socket].peer;
}

static void forget_connection(struct listener *listener, struct connection *connection)
{
    connection->deadline = 0;
    thread_loads_remove(&listener->loads, connection->daemon);
    charge_release(&connection->charge);
}

void listener_note_closing(struct listener *listener, int socket)
{
    struct connection *connection = &listener->connections[socket];
    int unread = 0;
    bool lingers = connection->unread_body || (ioctl(socket, FIONREAD, &unread) == 0 && unread > 0);
    int kept = lingers ? fcntl(socket, F_DUPFD_CLOEXEC, 0) : -1;

    pthread_mutex_lock(&listener->lock);
    forget_connection(listener, connection);
    if (kept >= 0) {
        lingering_add(&listener->lingering, kept);
        eventfd_write(listener->wake_event, 1);
    }
    pthread_mutex_unlock(&listener->lock);
}

bool listener_reserve_thread(struct listener *listener, int socket)
{
    return thread_loads_reserve(&listener->loads, listener->connections[socket].daemon);
}

void listener_release_thread(struct listener *listener, int socket)
{
    thread_loads_release(&listener->loads, listener->connections[socket].daemon);
}

static void refuse_connection(struct listener *listener, int socket, const struct problem *problem)
{
    send_raw_refusal(socket, problem);
    pthread_mutex_lock(&listener->lock);
    lingering_add(&listener->lingering, socket);
    pthread_mutex_unlock(&listener->lock);
}

static void admit(struct listener *listener, int socket, const struct sockaddr *from,
                  socklen_t size)
{
    struct address peer = address_from_socket(from);
    bool proxy = networks_hold(&listener->service->settings.trusted_proxies, &peer);
    struct charge charge = {0};
    struct problem problem;

    if (socket >= listener->room) {
        fail(&problem, PROBLEM_SERVER_BUSY, "This server has too many files open.");
        refuse_connection(listener, socket, &problem);
        return;
    }
    if (!quota_take(&listener->quota, proxy ? NULL : &peer, 1, &charge, &problem)) {
        refuse_connection(listener, socket, &problem);
        return;
    }

    struct connection *connection = &listener->connections[socket];

    *connection = (struct connection){
        .charge = charge, .daemon = thread_loads_add(&listener->loads), .peer = peer};
    if (socket > listener->highest_socket)
        listener->highest_socket = socket;
    listener_note_stage(listener, socket, CONNECTION_IDLE);
    if (MHD_add_connection(listener->daemons[connection->daemon], socket, from, size) != MHD_YES)
        forget_connection(listener, connection); /* the daemon has closed the socket */
}

/* Returns whether more may be queued. */
static bool accept_some(struct listener *listener)
{
    for (int i = 0; i < ACCEPTS_AT_ONCE; i++) {
        struct sockaddr_storage from = {0};
        socklen_t size = sizeof from;
        int socket = accept4(listener->listening_socket, (struct sockaddr *)&from, &size,
                             SOCK_NONBLOCK | SOCK_CLOEXEC);

        if (socket >= 0) {
            admit(listener, socket, (struct sockaddr *)&from, size);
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

static bool keeps_others_out(const struct connection *connection, int64_t now)
{
    const struct quota *quota = connection->reply_quota;

    return quota && quota->used >= quota->limit &&
           now - connection->stage_began > CROWDED_SEND_SECONDS * SECOND;
}

/* The daemon sees the socket end, and closes it. */
static void cut_off_slow_clients(struct listener *listener, int64_t now)
{
    struct problem problem;

    fail(&problem, PROBLEM_REQUEST_TIMEOUT, "A request must be sent whole within %d seconds.",
         listener->service->settings.idle_seconds);
    for (int socket = 0; socket <= listener->highest_socket; socket++) {
        struct connection *connection = &listener->connections[socket];
        int64_t deadline = connection->deadline;

        if (deadline == 0 || (deadline > now && !keeps_others_out(connection, now)) ||
            !atomic_compare_exchange_strong(&connection->deadline, &deadline, 0))
            continue;
        if (connection->receiving)
            send_raw_refusal(socket, &problem);
        shutdown(socket, SHUT_RDWR);
    }
}

static void *accept_connections(void *argument)
{
    struct listener *listener = argument;
    int64_t next_sweep = 0;

    while (!listener->stopped) {
        struct pollfd watched[2 + MAX_LINGERING] = {
            {.fd = listener->listening_socket, .events = POLLIN},
            {.fd = listener->wake_event, .events = POLLIN}};
        int64_t now = time_monotonic();

        pthread_mutex_lock(&listener->lock);
        if (now >= next_sweep) {
            cut_off_slow_clients(listener, now);
            reply_cache_expire(listener->service->reply_cache, now);
            next_sweep = now + SWEEP_MS * MILLISECOND;
        }
        lingering_drain(&listener->lingering, now);
        int count = 2 + lingering_watch(&listener->lingering, watched + 2);
        pthread_mutex_unlock(&listener->lock);

        poll(watched, (nfds_t)count, SWEEP_MS);
        if (watched[0].revents)
            accept_some(listener);
        if (watched[1].revents)
            eventfd_read(listener->wake_event, &(eventfd_t){0});
    }
    return NULL;
}

void listener_start(struct listener *listener, struct MHD_Daemon *const *daemons, int count)
{
    listener->daemons = daemons;
    listener->loads.count = count;
    listener->thread = thread_start("listener", accept_connections, listener);
}

void listener_stop(struct listener *listener)
{
    listener->stopped = true;
    eventfd_write(listener->wake_event, 1);
    pthread_join(listener->thread, NULL);
    for (int taken = 0; taken < SOMAXCONN && accept_some(listener); taken += ACCEPTS_AT_ONCE)
        continue;
    close(listener->listening_socket);
    listener->listening_socket = -1;
}

void listener_close(struct listener *listener)
{
    if (listener->listening_socket >= 0)
        close(listener->listening_socket);
    lingering_drain(&listener->lingering, INT64_MAX);
    close(listener->wake_event);
    pthread_mutex_destroy(&listener->lock);
    free(listener);
}
