#include "db/batch.h"

#include <errno.h>
#include <semaphore.h>
#include <stdlib.h>
#include <time.h>

#include "db/merge.h"

/* A thread waits this long for its batch to leave, and a batch waits this long for a lock. So a
 * locked row delays only the requests that need it, and two batches cannot deadlock. */
enum { MAX_WAIT_MS = 20 };

/* Much of a statement's cost does not grow with its rows. So a batch waits until half of the
 * requests in progress have joined it, but for no longer than this. */
enum { MAX_FILLING_US = 500 };

/* A thread with statements for a batch. It lives on that thread's stack, so nobody may touch it
 * after waking the thread for the last time. */
struct member {
    struct member *next;
    struct db *db;
    sem_t woken;
    enum { WAITING, LEADING, INCLUDED } role;
    enum batch_result result;
};

struct batcher {
    struct db db; /* the connection, which the leader uses */
    bool commits;

    pthread_mutex_t lock;
    bool has_leader;
    struct member *waiting; /* in the order that they came */
    int count, wanted;      /* how many wait, and at how many `filled` is signalled */
    pthread_cond_t filled;
};

struct batcher *batcher_open(struct db_pool *pool, bool commits)
{
    struct batcher *batcher = db_alloc(sizeof *batcher);

    batcher->db.pool = pool;
    batcher->db.lock_timeout_ms = MAX_WAIT_MS;
    batcher->db.quiet = true;
    batcher->db.only_by_index = true;
    batcher->commits = commits;
    pthread_mutex_init(&batcher->lock, NULL);
    pthread_cond_init(&batcher->filled, NULL);
    return batcher;
}

void batcher_close(struct batcher *batcher)
{
    connection_drop(&batcher->db);
    pthread_mutex_destroy(&batcher->lock);
    pthread_cond_destroy(&batcher->filled);
    free(batcher);
}

/* The link that points to a waiting member or, for NULL, the one at the end of the queue. */
static struct member **link_to(struct batcher *batcher, const struct member *member)
{
    struct member **link = &batcher->waiting;

    while (*link != member)
        link = &(*link)->next;
    return link;
}

static void choose_leader(struct batcher *batcher)
{
    batcher->has_leader = batcher->waiting != NULL;
    if (batcher->has_leader)
        batcher->waiting->role = LEADING;
}

static void enqueue(struct batcher *batcher, struct member *member)
{
    pthread_mutex_lock(&batcher->lock);
    *link_to(batcher, NULL) = member;
    if (!batcher->has_leader) {
        choose_leader(batcher);
        sem_post(&member->woken);
    }

    bool fills = ++batcher->count == batcher->wanted;

    pthread_mutex_unlock(&batcher->lock);
    if (fills)
        pthread_cond_signal(&batcher->filled);
}

static struct timespec microseconds_from_now(long microseconds)
{
    const long second = 1000000000;
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    time.tv_nsec += microseconds * 1000;
    time.tv_sec += time.tv_nsec / second;
    time.tv_nsec %= second;
    return time;
}

/* Returns true once the member must lead or has its result, and false if it has left the queue. */
static bool await_batch(struct batcher *batcher, struct member *member)
{
    struct timespec until = microseconds_from_now(MAX_WAIT_MS * 1000L);

    if (sem_clockwait(&member->woken, CLOCK_MONOTONIC, &until) == 0)
        return true;

    pthread_mutex_lock(&batcher->lock);
    bool leaves = member->role == WAITING;
    if (leaves) {
        *link_to(batcher, member) = member->next;
        batcher->count--;
    }
    pthread_mutex_unlock(&batcher->lock);

    while (!leaves && sem_wait(&member->woken) != 0 && errno == EINTR)
        continue;
    return !leaves;
}

/* The leader is first in the queue, and takes all the others along. */
static void gather_batch(struct batcher *batcher, struct member *leader)
{
    struct timespec until = microseconds_from_now(MAX_FILLING_US);

    pthread_mutex_lock(&batcher->lock);
    batcher->wanted = batcher->db.pool->batching / 2;
    while (batcher->count < batcher->wanted &&
           pthread_cond_clockwait(&batcher->filled, &batcher->lock, CLOCK_MONOTONIC, &until) == 0)
        continue;
    for (struct member *member = leader->next; member; member = member->next)
        member->role = INCLUDED;
    batcher->waiting = NULL;
    batcher->count = batcher->wanted = 0;
    pthread_mutex_unlock(&batcher->lock);
}

/* An error in one member's statement undoes them all, and does not say whose it was. */
static enum batch_result result_after(const struct db_failure *failure)
{
    bool is_for_all = failure->kind == DB_UNAVAILABLE || failure->kind == DB_DOUBTFUL;

    return is_for_all ? BATCH_FAILED : BATCH_MISSED;
}

static enum batch_result run_batch(struct batcher *batcher, const struct member *leader)
{
    struct call *batch = NULL;
    enum batch_result result = BATCH_MISSED;
    bool is_whole = true;

    for (const struct member *member = leader; member && is_whole; member = member->next)
        is_whole = merge_add(&batch, member->db->queue);
    batcher->db.was_idle = true;
    if (is_whole && merge_finish(&batch))
        result = pipeline_run(&batcher->db, batch, batcher->commits)
                     ? BATCH_DONE
                     : result_after(&batcher->db.failure);
    if (result == BATCH_DONE)
        merge_hand_out(batch);
    calls_free(&batch);
    return result;
}

static void send_batch(struct batcher *batcher, struct member *leader)
{
    const struct db_failure *failure = &batcher->db.failure;
    enum batch_result result = run_batch(batcher, leader);

    for (struct member *member = leader; member; member = member->next) {
        member->result = result;
        if (result == BATCH_FAILED)
            connection_fail(member->db, failure->kind, failure->message);
    }
}

static void wake_next_leader(struct batcher *batcher)
{
    pthread_mutex_lock(&batcher->lock);
    choose_leader(batcher);
    struct member *next_leader = batcher->waiting;
    pthread_mutex_unlock(&batcher->lock);

    if (next_leader)
        sem_post(&next_leader->woken);
}

static void lead(struct batcher *batcher, struct member *leader)
{
    gather_batch(batcher, leader);
    send_batch(batcher, leader);
    wake_next_leader(batcher);
    for (struct member *member = leader->next, *next; member; member = next) {
        next = member->next;
        sem_post(&member->woken);
    }
}

enum batch_result batcher_submit(struct batcher *batcher, struct db *db)
{
    struct member member = {.db = db, .role = WAITING, .result = BATCH_MISSED};

    sem_init(&member.woken, 0, 0);
    enqueue(batcher, &member);
    if (await_batch(batcher, &member) && member.role == LEADING)
        lead(batcher, &member);
    sem_destroy(&member.woken);
    return member.result;
}
