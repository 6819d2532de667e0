/* Which HTTP thread serves a new connection.
 *
 * A thread that has only one connection may run that connection's handlers itself, which saves
 * waking a worker and being woken again. While it does so it is reserved, and gets no second
 * connection. The first thread is never reserved, so one is always there to answer. */
#ifndef API_SERVER_THREAD_LOADS_H
#define API_SERVER_THREAD_LOADS_H

#include <stdatomic.h>
#include <stdbool.h>

#include "api/settings.h"

/* There is one for each ordinary worker, and the first. */
enum { MAX_HTTP_THREADS = MAX_THREADS + 1 };

struct thread_loads {
    int count;
    atomic_int connections[MAX_HTTP_THREADS];
};

/* Chooses the thread for a new connection, and counts the connection there. */
int thread_loads_add(struct thread_loads *);
void thread_loads_remove(struct thread_loads *, int thread);

/* Fails if the thread must stay free for other connections. */
bool thread_loads_reserve(struct thread_loads *, int thread);
void thread_loads_release(struct thread_loads *, int thread);

#endif
