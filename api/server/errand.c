#include "api/server/errand.h"

#include <stddef.h>

#include "api/base/time.h"
#include "api/waking/waker.h"

#define ERRAND_OF(pointer, member)                                                                 \
    ((struct errand *)((char *)(pointer)-offsetof(struct errand, member)))

static struct back_room *back_room_of(const struct errand *errand)
{
    bool thinks = errand->exchange.route->flags & ROUTE_THINKS;

    return thinks ? &errand->server->thinking : &errand->server->slow;
}

static void refuse_to_stop(struct errand *errand)
{
    reply_fail(&errand->exchange.reply, PROBLEM_SERVER_BUSY, "This server is stopping. Try again.");
}

static void come_back(struct errand *errand)
{
    census_leave(&back_room_of(errand)->queued, &errand->exchange.client);
    errand->settled = true;
    MHD_resume_connection(errand->connection);
}

static void run_on_worker(struct task *task)
{
    struct errand *errand = ERRAND_OF(task, task);

    errand->exchange.on_worker = true;
    if (errand->server->abandoning)
        refuse_to_stop(errand);
    else
        dispatch_handler(&errand->exchange);
    errand->exchange.on_worker = false;
    come_back(errand);
}

/* In both of these the connection is suspended first, so that whoever resumes it finds it so. */

static bool hand_to_worker(struct errand *errand, struct problem *problem)
{
    struct back_room *room = back_room_of(errand);

    if (!census_enter(&room->queued, &errand->exchange.client, problem))
        return false;
    errand->task.run = run_on_worker;
    MHD_suspend_connection(errand->connection);
    if (!workers_submit(room->workers, &errand->task)) {
        refuse_to_stop(errand);
        come_back(errand);
    }
    return true;
}

static void wake(struct waiter *waiter)
{
    MHD_resume_connection(ERRAND_OF(waiter, waiter)->connection);
}

void errand_park(struct errand *errand, int64_t deadline)
{
    const struct interest *interest = &errand->exchange.interest;
    struct waiter *waiter = &errand->waiter;

    /* The handler has seen the news that woke it last, even if that held nothing for its caller. */
    if (waiter->topic != interest->topic || waiter->cursor < interest->cursor)
        waiter->cursor = interest->cursor;
    waiter->topic = interest->topic;
    waiter->key = interest->key;
    waiter->deadline = deadline;
    waiter->wake = wake;
    errand->parked_at = time_monotonic();
    MHD_suspend_connection(errand->connection);
    waiters_add(waker_waiters(errand->server->service->waker), waiter);
}

bool errand_unpark(struct errand *errand)
{
    if (!errand->parked_at)
        return false;
    errand->outcome.waited += time_monotonic() - errand->parked_at;
    errand->parked_at = 0;
    return true;
}

static bool start_waiting(struct errand *errand, struct problem *problem)
{
    if (!errand->counts_as_waiting)
        errand->counts_as_waiting =
            census_enter(&errand->server->waiting, &errand->exchange.client, problem);
    return errand->counts_as_waiting;
}

void errand_stop_waiting(struct errand *errand)
{
    if (errand->counts_as_waiting)
        census_leave(&errand->server->waiting, &errand->exchange.client);
    errand->counts_as_waiting = false;
}

bool errand_advance(struct errand *errand)
{
    struct exchange *exchange = &errand->exchange;
    struct problem problem;

    errand_unpark(errand);
    exchange->hurried = errand->server->draining;
    if (!errand->settled)
        dispatch_handler(exchange);
    errand->settled = false;

    switch (exchange->reply.next) {
    case NEXT_SEND:
        return true;
    case NEXT_WORKER:
        if (hand_to_worker(errand, &problem))
            return false;
        break;
    case NEXT_WAIT:
        if (!start_waiting(errand, &problem))
            break;
        errand_park(errand, exchange->wait_until);
        return false;
    case NEXT_STREAM:
        if (start_waiting(errand, &problem))
            return true;
        break;
    }
    reply_problem(&exchange->reply, &problem);
    return true;
}
