#include "api/base/cores.h"

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "api/base/time.h"

/* The fourth word of /proc/loadavg is "running/all". It counts the thread that asks. */
static long running_threads(void)
{
    char line[128];
    FILE *file = fopen("/proc/loadavg", "re");

    if (!file)
        return -1;

    const char *word = fgets(line, sizeof line, file);

    (void)fclose(file);
    for (int i = 0; i < 3 && word; i++)
        word = strchr(word + 1, ' ');
    return word ? strtol(word, NULL, 10) : -1;
}

int cores_idle(void)
{
    cpu_set_t allowed;
    long running = running_threads();

    if (running < 1 || sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return 0;
    return running < CPU_COUNT(&allowed) ? CPU_COUNT(&allowed) - (int)running : 0;
}

struct share {
    void (*work)(void *context, int index);
    void *context;
    int index;
};

static void *run_share(void *argument)
{
    const struct share *share = argument;

    share->work(share->context, share->index);
    return NULL;
}

/* If a thread cannot be started, its work is done on this thread afterwards. */
void cores_share(int count, void (*work)(void *context, int index), void *context)
{
    struct share last = {work, context, count - 1};
    pthread_t thread;
    bool started = count > 1 && pthread_create(&thread, NULL, run_share, &last) == 0;

    if (count > 1)
        cores_share(count - 1, work, context);
    if (started)
        pthread_join(thread, NULL);
    else
        run_share(&last);
}

int64_t cores_give_way(void)
{
    enum { STRETCH = 200 }; /* microseconds */
    static _Thread_local int64_t last;
    int64_t now = time_monotonic();

    if (now - last < STRETCH)
        return now;
    sched_yield();
    last = time_monotonic();
    return last;
}

int64_t cores_thread_microseconds(void)
{
    struct timespec used;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return used.tv_sec * SECOND + used.tv_nsec / 1000;
}
