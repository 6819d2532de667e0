#include "api/server/server_request.h"

#include <poll.h>
#include <stddef.h>
#include <string.h>

#include "api/base/hash.h"
#include "api/base/time.h"
#include "api/server/listener.h"
#include "api/waking/waker.h"

#define REQUEST_OF(pointer, member)                                                                \
    ((struct server_request *)((char *)(pointer)-offsetof(struct server_request, member)))

/* A client that has only finished sending, as netcat does, looks like one that has hung up. So a
 * request is dropped only when there is a backlog, which is when it has been queued this long. */
#define BACKLOG_TIME (100 * MILLISECOND)

static bool has_hung_up(const struct server_request *request)
{
    struct pollfd socket = {.fd = request->socket, .events = POLLRDHUP};

    return time_monotonic() - request->queued_at >= BACKLOG_TIME && poll(&socket, 1, 0) > 0;
}

static void return_from_pool(struct server_request *request)
{
    charge_release(&request->queue_charge);
    request->reply_ready = true;
    MHD_resume_connection(request->connection);
}

static void call_handler(void *http)
{
    dispatch_handler(http);
}

static void run_on_worker(struct task *task)
{
    struct server_request *request = REQUEST_OF(task, task);

    request->hung_up = has_hung_up(request);
    request->dropped = request->hung_up || request->server->abandoning;
    if (!request->dropped)
        request->out_of_memory = !memory_guard(call_handler, &request->http);
    return_from_pool(request);
}

/* Addresses take turns, and behind one address so do tokens and routes. The token has not been
 * checked yet, so inventing tokens must gain nothing against other addresses. All whom one piece of
 * news has woken count as one address, since one user can set off all their work. */
static void identify_user(const struct http_request *http, struct task *task)
{
    const char *token = pairs_find(&http->headers, "Authorization");
    const char *news = http->subscription.key;
    struct address owner = address_owner(&http->client);
    uint64_t address = hash_bytes(0, &owner, sizeof owner);

    if (http->has_news) {
        task->group = hash_bytes((uintptr_t)http->subscription.topic, news, strlen(news));
        task->user = address;
    } else {
        task->group = address;
        task->user =
            hash_bytes((uintptr_t)http->route, token ? token : "", token ? strlen(token) : 0);
    }
}

static enum pool_id pool_for(const struct http_request *http)
{
    unsigned flags = http->route->flags;

    if (!(flags & ROUTE_SLOW) && http->reply.next != NEXT_WORKER)
        return POOL_QUICK;
    return flags & ROUTE_THINKS ? POOL_THINKING : POOL_SLOW;
}

static bool hand_to_pool(struct server_request *request, struct problem *problem)
{
    struct server *server = request->server;
    struct http_request *http = &request->http;
    enum pool_id pool = pool_for(http);
    bool answer_has_begun = http->parts.cursor != 0;

    if (server->abandoning)
        return fail(problem, PROBLEM_SERVER_BUSY, "This server is stopping. Try again.");
    if (!answer_has_begun &&
        !quota_take(&server->queued[pool], &http->client, 1, &request->queue_charge, problem))
        return false;
    reply_clear(&http->reply);
    http->on_slow_worker = pool != POOL_QUICK;
    identify_user(http, &request->task);
    request->task.run = run_on_worker;
    request->queued_at = time_monotonic();
    /* It is suspended first, because the worker may resume it at once. */
    MHD_suspend_connection(request->connection);
    if (!worker_pool_submit(server->pools[pool], &request->task)) {
        request->dropped = true;
        return_from_pool(request);
    }
    return true;
}

static void run_in_place_of_worker(struct server_request *request)
{
    quota_force(&request->server->queued[POOL_QUICK], NULL, 1, &request->queue_charge);
    request->http.on_slow_worker = false;
    request->out_of_memory = !memory_guard(call_handler, &request->http);
    charge_release(&request->queue_charge);
}

/* Runs an ordinary handler on the HTTP thread, if a worker could begin it at once and no other
 * connection would have to wait for it. */
static bool run_here(struct server_request *request)
{
    struct server *server = request->server;

    if ((request->http.route->flags & ROUTE_SLOW) ||
        !listener_reserve_thread(server->listener, request->socket))
        return false;

    struct worker *worker = worker_pool_hold_back(server->pools[POOL_QUICK]);

    if (worker) {
        run_in_place_of_worker(request);
        worker_pool_release(worker);
    }
    listener_release_thread(server->listener, request->socket);
    if (request->out_of_memory)
        out_of_memory(); /* which closes the connection */
    return worker != NULL;
}

static void wake(struct waiter *waiter)
{
    MHD_resume_connection(REQUEST_OF(waiter, waiter)->connection);
}

void server_request_begin_wait(struct server_request *request, int64_t deadline)
{
    const struct subscription *subscription = &request->http.subscription;
    struct waiter *waiter = &request->waiter;

    /* The handler has seen the news that woke it last, even if that held nothing for its caller. */
    if (waiter->topic != subscription->topic || waiter->cursor < subscription->cursor)
        waiter->cursor = subscription->cursor;
    waiter->topic = subscription->topic;
    waiter->key = subscription->key;
    waiter->deadline = deadline;
    waiter->wake = wake;
    reply_clear(&request->http.reply);
    request->waiting_since = time_monotonic();
    MHD_suspend_connection(request->connection);
    waiters_add(waker_waiters(request->server->service->waker), waiter);
}

bool server_request_end_wait(struct server_request *request)
{
    if (!request->waiting_since)
        return false;
    request->outcome.waited += time_monotonic() - request->waiting_since;
    request->waiting_since = 0;
    request->http.has_news = request->waiter.has_news;
    return true;
}

static bool count_as_waiter(struct server_request *request, struct problem *problem)
{
    return request->waiting_charge.amount > 0 ||
           quota_take(&request->server->waiting, &request->http.client, 1, &request->waiting_charge,
                      problem);
}

/* Does what the handler asked for. Returns as server_request_advance does. */
static bool act_on_reply(struct server_request *request)
{
    struct http_request *http = &request->http;
    struct problem problem;

    switch (http->reply.next) {
    case NEXT_SEND:
        return true;
    case NEXT_HANDLER:
    case NEXT_WORKER:
        if (hand_to_pool(request, &problem))
            return false;
        break;
    case NEXT_WAIT:
        if (!count_as_waiter(request, &problem))
            break;
        server_request_begin_wait(request, http->wait_until);
        return false;
    case NEXT_STREAM:
        if (count_as_waiter(request, &problem))
            return true;
        break;
    }
    reply_problem(&http->reply, &problem);
    return true;
}

bool server_request_advance(struct server_request *request)
{
    struct http_request *http = &request->http;
    bool needs_handler = !request->reply_ready, was_dropped = request->dropped;

    if (request->out_of_memory)
        out_of_memory(); /* which closes the connection */
    server_request_end_wait(request);
    request->reply_ready = request->dropped = false;
    http->draining = request->server->draining;
    if (was_dropped)
        reply_fail(&http->reply, PROBLEM_SERVER_BUSY,
                   "This server could not take the request. Try again.");
    else if (needs_handler && (http->route->flags & ROUTE_INSTANT))
        dispatch_handler(http);
    else if (needs_handler && !run_here(request))
        http->reply.next = NEXT_HANDLER;
    return act_on_reply(request);
}
