/* Threads that run handlers, so that the HTTP threads never wait for the database or compute for
 * long. The tasks of different users take turns: see fair_queue.h. */
#ifndef API_SERVER_WORKER_POOL_H
#define API_SERVER_WORKER_POOL_H

#include "api/base/fair_queue.h"

struct task {
    struct fair_node node; /* first, so that a node leads to its task */
    void (*run)(struct task *);
    uint64_t group, user;
};

struct worker_pool *worker_pool_open(const char *name, int count, int niceness);

/* False once the pool has been stopped, or if there is no memory. */
bool worker_pool_submit(struct worker_pool *, struct task *);

/* For a thread that does a task itself: keeps one idle worker asleep until it is released, so that
 * no more tasks run at once than there are workers. NULL if none is idle, or if a task waits. */
struct worker *worker_pool_hold_back(struct worker_pool *);
void worker_pool_release(struct worker *);

/* Takes no more tasks, and waits for those that were taken. */
void worker_pool_stop(struct worker_pool *);

/* Call after worker_pool_stop. */
void worker_pool_close(struct worker_pool *);

#endif
