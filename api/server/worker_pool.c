#include "api/server/worker_pool.h"

#include <stdlib.h>
#include <unistd.h>

#include "api/base/arena.h"
#include "api/base/thread.h"

struct workers {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct task *first, *last;
    bool stopped;
    int niceness;
    int count;
    pthread_t threads[];
};

static struct task *next_task(struct workers *workers)
{
    pthread_mutex_lock(&workers->lock);
    while (!workers->first && !workers->stopped)
        pthread_cond_wait(&workers->changed, &workers->lock);
    struct task *task = workers->first;
    if (task)
        workers->first = task->next;
    pthread_mutex_unlock(&workers->lock);
    return task;
}

static void *work(void *argument)
{
    struct workers *workers = argument;

    (void)!nice(workers->niceness); /* on Linux, for this thread alone */
    for (struct task *task = next_task(workers); task; task = next_task(workers))
        task->run(task);
    return NULL;
}

struct workers *workers_open(const char *name, int count, int niceness)
{
    struct workers *workers = must_alloc(sizeof *workers + (size_t)count * sizeof(pthread_t));

    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->changed, NULL);
    workers->niceness = niceness;
    while (workers->count < count)
        workers->threads[workers->count++] = thread_start(name, work, workers);
    return workers;
}

bool workers_submit(struct workers *workers, struct task *task)
{
    pthread_mutex_lock(&workers->lock);
    bool taken = !workers->stopped;
    if (taken) {
        task->next = NULL;
        *(workers->first ? &workers->last->next : &workers->first) = task;
        workers->last = task;
        pthread_cond_signal(&workers->changed);
    }
    pthread_mutex_unlock(&workers->lock);
    return taken;
}

void workers_stop(struct workers *workers)
{
    pthread_mutex_lock(&workers->lock);
    workers->stopped = true;
    pthread_cond_broadcast(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
    while (workers->count > 0)
        pthread_join(workers->threads[--workers->count], NULL);
}

void workers_close(struct workers *workers)
{
    workers_stop(workers);
    pthread_cond_destroy(&workers->changed);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}
