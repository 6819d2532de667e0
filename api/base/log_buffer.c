#include "api/base/log_buffer.h"

#include <stdio.h>
#include <string.h>

#include "api/base/thread.h"
#include "api/base/time.h"

/* A server that is killed loses the lines of this much time. */
#define LONGEST_WAIT (100 * MILLISECOND)

static struct {
    pthread_mutex_t lock;
    pthread_cond_t filled;
    pthread_t thread;
    bool is_open;
    int64_t written_at;
    size_t length;
    char bytes[32 * 1024];
} waiting = {.lock = PTHREAD_MUTEX_INITIALIZER, .filled = PTHREAD_COND_INITIALIZER};

static void write_waiting(void)
{
    (void)fwrite(waiting.bytes, 1, waiting.length, stderr);
    waiting.length = 0;
    waiting.written_at = time_monotonic();
}

static void *write_late_lines(void *unused)
{
    pthread_mutex_lock(&waiting.lock);
    while (waiting.is_open || waiting.length > 0) {
        if (waiting.length == 0) {
            pthread_cond_wait(&waiting.filled, &waiting.lock);
            continue;
        }
        pthread_mutex_unlock(&waiting.lock);
        thread_sleep(LONGEST_WAIT);
        pthread_mutex_lock(&waiting.lock);
        write_waiting();
    }
    pthread_mutex_unlock(&waiting.lock);
    return unused;
}

static void set_open(bool is_open)
{
    pthread_mutex_lock(&waiting.lock);
    waiting.is_open = is_open;
    pthread_cond_signal(&waiting.filled);
    pthread_mutex_unlock(&waiting.lock);
}

void log_buffer_open(void)
{
    set_open(true);
    waiting.thread = thread_start("log", write_late_lines, NULL);
}

void log_buffer_close(void)
{
    set_open(false);
    pthread_join(waiting.thread, NULL);
}

static bool can_hold(size_t length)
{
    bool is_busy = waiting.length > 0 || time_monotonic() - waiting.written_at < LONGEST_WAIT;

    return waiting.is_open && is_busy && length <= sizeof waiting.bytes - waiting.length;
}

void log_buffer_add(const char *line, size_t length, bool may_wait)
{
    pthread_mutex_lock(&waiting.lock);
    if (may_wait && can_hold(length)) {
        memcpy(waiting.bytes + waiting.length, line, length);
        waiting.length += length;
        pthread_cond_signal(&waiting.filled);
    } else {
        write_waiting();
        (void)fwrite(line, 1, length, stderr);
    }
    pthread_mutex_unlock(&waiting.lock);
}
