/* Threads that run tasks in the order given, so that HTTP threads need not. */
#ifndef API_SERVER_WORKER_POOL_H
#define API_SERVER_WORKER_POOL_H

#include <stdbool.h>

struct task {
    void (*run)(struct task *);
    struct task *next;
};

struct workers *workers_open(const char *name, int count, int niceness);

/* False once the workers have been stopped. */
bool workers_submit(struct workers *, struct task *);

/* Takes no more tasks, and waits for those that were taken. */
void workers_stop(struct workers *);
void workers_close(struct workers *);

#endif
