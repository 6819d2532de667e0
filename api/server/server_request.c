#include "api/server/server_request.h"

#include <stddef.h>

#include "api/base/time.h"
#include "api/waking/waker.h"

#define REQUEST_OF(pointer, member)                                                                \
    ((struct server_request *)((char *)(pointer)-offsetof(struct server_request, member)))

static struct back_room *back_room_of(const struct server_request *request)
{
    bool thinks = request->http.route->flags & ROUTE_THINKS;

    return thinks ? &request->server->thinking : &request->server->slow;
}

static void refuse_to_stop(struct server_request *request)
{
    reply_fail(&request->http.reply, PROBLEM_SERVER_BUSY, "This server is stopping. Try again.");
}

static void come_back(struct server_request *request)
{
    quota_return(&back_room_of(request)->queued, &request->http.client);
    request->reply_ready = true;
    MHD_resume_connection(request->connection);
}

static void run_on_worker(struct task *task)
{
    struct server_request *request = REQUEST_OF(task, task);

    request->http.on_worker = true;
    if (request->server->abandoning)
        refuse_to_stop(request);
    else
        dispatch_handler(&request->http);
    request->http.on_worker = false;
    come_back(request);
}

/* In both of these the connection is suspended first, so that whoever resumes it finds it so. */

static bool hand_to_worker(struct server_request *request, struct problem *problem)
{
    struct back_room *room = back_room_of(request);

    if (!quota_take(&room->queued, &request->http.client, problem))
        return false;
    request->task.run = run_on_worker;
    MHD_suspend_connection(request->connection);
    if (!workers_submit(room->workers, &request->task)) {
        refuse_to_stop(request);
        come_back(request);
    }
    return true;
}

static void wake(struct waiter *waiter)
{
    MHD_resume_connection(REQUEST_OF(waiter, waiter)->connection);
}

void server_request_park(struct server_request *request, int64_t deadline)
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
    request->parked_at = time_monotonic();
    MHD_suspend_connection(request->connection);
    waiters_add(waker_waiters(request->server->service->waker), waiter);
}

bool server_request_unpark(struct server_request *request)
{
    if (!request->parked_at)
        return false;
    request->outcome.waited += time_monotonic() - request->parked_at;
    request->parked_at = 0;
    return true;
}

static bool start_waiting(struct server_request *request, struct problem *problem)
{
    if (!request->counts_as_waiting)
        request->counts_as_waiting =
            quota_take(&request->server->waiting, &request->http.client, problem);
    return request->counts_as_waiting;
}

void server_request_stop_waiting(struct server_request *request)
{
    if (request->counts_as_waiting)
        quota_return(&request->server->waiting, &request->http.client);
    request->counts_as_waiting = false;
}

bool server_request_advance(struct server_request *request)
{
    struct http_request *http = &request->http;
    struct problem problem;

    server_request_unpark(request);
    http->draining = request->server->draining;
    if (!request->reply_ready)
        dispatch_handler(http);
    request->reply_ready = false;

    switch (http->reply.next) {
    case NEXT_SEND:
        return true;
    case NEXT_WORKER:
        if (hand_to_worker(request, &problem))
            return false;
        break;
    case NEXT_WAIT:
        if (!start_waiting(request, &problem))
            break;
        server_request_park(request, http->wait_until);
        return false;
    case NEXT_STREAM:
        if (start_waiting(request, &problem))
            return true;
        break;
    }
    reply_problem(&http->reply, &problem);
    return true;
}
