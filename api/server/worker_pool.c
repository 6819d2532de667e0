#include "api/server/worker_pool.h"

#include <semaphore.h>
#include <stdlib.h>
#include <unistd.h>

#include "api/base/memory.h"
#include "api/base/thread.h"

struct worker {
    struct worker_pool *pool;
    struct worker *next_idle;
    pthread_t thread;
    sem_t woken;
};

struct worker_pool {
    pthread_mutex_t lock;
    struct fair_node queue;
    struct worker *idle; /* the last to finish comes first, since its memory is in the cache */
    bool stopped;
    int niceness;
    int count;
    struct worker workers[];
};

/* Waits for a task. Gives NULL once the pool has been stopped and its queue is empty. */
static struct task *next_task(struct worker *worker)
{
    struct worker_pool *pool = worker->pool;

    for (;;) {
        pthread_mutex_lock(&pool->lock);
        struct task *task = (struct task *)fair_queue_pop(&pool->queue);
        bool waits = !task && !pool->stopped;
        if (waits) {
            worker->next_idle = pool->idle;
            pool->idle = worker;
        }
        pthread_mutex_unlock(&pool->lock);

        if (!waits)
            return task;
        while (sem_wait(&worker->woken) != 0)
            continue;
    }
}

static void *work(void *argument)
{
    struct worker *worker = argument;

    (void)!nice(worker->pool->niceness); /* on Linux, for this thread alone */
    for (struct task *task = next_task(worker); task; task = next_task(worker))
        task->run(task);
    return NULL;
}

struct worker_pool *worker_pool_open(const char *name, int count, int niceness)
{
    struct worker_pool *pool = must_alloc(sizeof *pool + (size_t)count * sizeof *pool->workers);

    pthread_mutex_init(&pool->lock, NULL);
    pool->niceness = niceness;
    pool->count = count;
    for (struct worker *worker = pool->workers; worker < pool->workers + count; worker++) {
        worker->pool = pool;
        sem_init(&worker->woken, 0, 0);
        worker->thread = thread_start(name, work, worker);
    }
    return pool;
}

bool worker_pool_submit(struct worker_pool *pool, struct task *task)
{
    pthread_mutex_lock(&pool->lock);
    bool taken =
        !pool->stopped && fair_queue_push(&pool->queue, task->group, task->user, &task->node);
    struct worker *worker = pool->idle;
    if (worker)
        pool->idle = worker->next_idle;
    pthread_mutex_unlock(&pool->lock);

    if (worker)
        sem_post(&worker->woken);
    return taken;
}

struct worker *worker_pool_hold_back(struct worker_pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    struct worker *worker = pool->queue.first ? NULL : pool->idle;
    if (worker)
        pool->idle = worker->next_idle;
    pthread_mutex_unlock(&pool->lock);
    return worker;
}

void worker_pool_release(struct worker *worker)
{
    struct worker_pool *pool = worker->pool;

    pthread_mutex_lock(&pool->lock);
    bool is_needed = pool->queue.first || pool->stopped;
    if (!is_needed) {
        worker->next_idle = pool->idle;
        pool->idle = worker;
    }
    pthread_mutex_unlock(&pool->lock);

    if (is_needed)
        sem_post(&worker->woken);
}

void worker_pool_stop(struct worker_pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    pool->stopped = true;
    for (; pool->idle; pool->idle = pool->idle->next_idle)
        sem_post(&pool->idle->woken);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->count; i++)
        pthread_join(pool->workers[i].thread, NULL);
}

void worker_pool_close(struct worker_pool *pool)
{
    for (int i = 0; i < pool->count; i++)
        sem_destroy(&pool->workers[i].woken);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}
