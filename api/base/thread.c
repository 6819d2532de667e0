#include "api/base/thread.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "api/base/log.h"
#include "api/base/time.h"

static struct timespec timespec_from(int64_t microseconds)
{
    return (struct timespec){microseconds / SECOND, microseconds % SECOND * 1000};
}

pthread_t thread_start(const char *name, void *(*run)(void *), void *argument)
{
    pthread_t thread;
    int error = pthread_create(&thread, NULL, run, argument);

    if (error) {
        log_event(LOG_ERROR, "no_thread", "Cannot start the thread %s: %s.", name, strerror(error));
        abort();
    }
    pthread_setname_np(thread, name);
    return thread;
}

void monotonic_condition_init(pthread_cond_t *condition)
{
    pthread_condattr_t attributes;

    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(condition, &attributes);
    pthread_condattr_destroy(&attributes);
}

void monotonic_condition_wait(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t until)
{
    struct timespec time = timespec_from(until);

    pthread_cond_timedwait(condition, lock, &time);
}

void thread_sleep(int64_t microseconds)
{
    struct timespec time = timespec_from(microseconds);

    nanosleep(&time, NULL);
}
