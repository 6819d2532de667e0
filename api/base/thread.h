/* Starting threads, and timed waits on the monotonic clock. */
#ifndef API_BASE_THREAD_H
#define API_BASE_THREAD_H

#include <pthread.h>
#include <stdint.h>

/* `name` has up to 15 characters. Failing to start a thread ends the program. */
pthread_t thread_start(const char *name, void *(*run)(void *), void *argument);

void monotonic_condition_init(pthread_cond_t *);
void monotonic_condition_wait(pthread_cond_t *, pthread_mutex_t *, int64_t until);

void thread_sleep(int64_t microseconds);

#endif
