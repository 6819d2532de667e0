#include "api/server/thread_loads.h"

#include <limits.h>

enum {
    CONNECTIONS_TO_FILL = 32,
    RESERVED = INT_MAX, /* stands for one connection, and makes its thread the last choice */
};

/* A connection gets a thread to itself while there is one. After that the threads fill up one after
 * another, since a thread that serves several connections is woken less often for each. Only then
 * is the least loaded chosen. */
static int choose(const struct thread_loads *loads)
{
    int best = 0;

    for (int i = 1; i < loads->count; i++)
        if (loads->connections[i] == 0)
            return i;
    for (int i = 1; i < loads->count && loads->connections[best] >= CONNECTIONS_TO_FILL; i++)
        if (loads->connections[i] < loads->connections[best])
            best = i;
    return best;
}

int thread_loads_add(struct thread_loads *loads)
{
    for (;;) {
        int thread = choose(loads), seen = loads->connections[thread];

        if (seen != RESERVED &&
            atomic_compare_exchange_strong(&loads->connections[thread], &seen, seen + 1))
            return thread;
    }
}

void thread_loads_remove(struct thread_loads *loads, int thread)
{
    loads->connections[thread]--;
}

bool thread_loads_reserve(struct thread_loads *loads, int thread)
{
    return thread != 0 &&
           atomic_compare_exchange_strong(&loads->connections[thread], &(int){1}, RESERVED);
}

void thread_loads_release(struct thread_loads *loads, int thread)
{
    loads->connections[thread] = 1;
}
