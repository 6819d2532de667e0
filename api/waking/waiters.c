#include "api/waking/waiters.h"

#include <stdlib.h>
#include <string.h>

#include "api/base/hash.h"
#include "api/base/thread.h"
#include "api/base/time.h"

enum { BUCKETS = 4096 };

/* Deadlines are checked no more often than this, because a check looks at every waiter. */
#define TICK (50 * MILLISECOND)

struct bucket {
    struct waiter *first;

    /* The last news that came by. A handler reads the database before its waiter is added, and
     * news from between the two would otherwise wait for the next recheck. */
    uint64_t recent_hash;
    int64_t recent_cursor;
};

struct waiters {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t timer;
    int64_t next_deadline; /* no waiter's is earlier */
    atomic_size_t count;
    bool closing;
    struct bucket buckets[BUCKETS];
};

static uint64_t hash_of(const char *topic, const char *key)
{
    return hash_bytes(hash_bytes(0, topic, strlen(topic)), key, strlen(key));
}

/* Called without the lock. A waiter may be freed as soon as it is woken. */
static void wake_all(struct waiter *waiter)
{
    while (waiter) {
        struct waiter *next = waiter->next;

        waiter->wake(waiter);
        waiter = next;
    }
}

static void move_to(struct waiters *waiters, struct waiter **link, struct waiter **list)
{
    struct waiter *waiter = *link;

    *link = waiter->next;
    waiter->next = *list;
    *list = waiter;
    waiters->count--;
}

static struct waiter *take_overdue(struct waiters *waiters, int64_t now)
{
    struct waiter *overdue = NULL;

    waiters->next_deadline = INT64_MAX;
    for (struct bucket *bucket = waiters->buckets; bucket < waiters->buckets + BUCKETS; bucket++) {
        for (struct waiter **link = &bucket->first; *link;) {
            if ((*link)->deadline <= now) {
                move_to(waiters, link, &overdue);
                continue;
            }
            if ((*link)->deadline < waiters->next_deadline)
                waiters->next_deadline = (*link)->deadline;
            link = &(*link)->next;
        }
    }
    return overdue;
}

static void *watch_deadlines(void *argument)
{
    struct waiters *waiters = argument;

    pthread_mutex_lock(&waiters->lock);
    while (!waiters->closing) {
        int64_t now = time_monotonic();

        if (now < waiters->next_deadline) {
            int64_t latest = now + HOUR;

            monotonic_condition_wait(&waiters->changed, &waiters->lock,
                                     waiters->next_deadline < latest ? waiters->next_deadline
                                                                     : latest);
            continue;
        }

        struct waiter *overdue = take_overdue(waiters, now);

        pthread_mutex_unlock(&waiters->lock);
        wake_all(overdue);
        thread_sleep(TICK);
        pthread_mutex_lock(&waiters->lock);
    }
    pthread_mutex_unlock(&waiters->lock);
    return NULL;
}

struct waiters *waiters_open(void)
{
    struct waiters *waiters = must_alloc(sizeof *waiters);

    pthread_mutex_init(&waiters->lock, NULL);
    monotonic_condition_init(&waiters->changed);
    waiters->next_deadline = INT64_MAX;
    waiters->timer = thread_start("deadlines", watch_deadlines, waiters);
    return waiters;
}

void waiters_close(struct waiters *waiters)
{
    waiters_wake_all(waiters);
    pthread_join(waiters->timer, NULL);
    pthread_cond_destroy(&waiters->changed);
    pthread_mutex_destroy(&waiters->lock);
    free(waiters);
}

static bool give_news(struct waiter *waiter, uint64_t hash, int64_t cursor)
{
    if (waiter->hash != hash || waiter->cursor >= cursor)
        return false;
    waiter->cursor = cursor;
    waiter->has_news = true;
    return true;
}

void waiters_add(struct waiters *waiters, struct waiter *waiter)
{
    waiter->hash = hash_of(waiter->topic->name, waiter->key);
    waiter->has_news = false;

    struct bucket *bucket = &waiters->buckets[waiter->hash % BUCKETS];

    pthread_mutex_lock(&waiters->lock);
    bool waits =
        !waiters->closing && !give_news(waiter, bucket->recent_hash, bucket->recent_cursor);
    if (waits) {
        waiter->next = bucket->first;
        bucket->first = waiter;
        waiters->count++;
        if (waiter->deadline < waiters->next_deadline) {
            waiters->next_deadline = waiter->deadline;
            pthread_cond_signal(&waiters->changed);
        }
    }
    pthread_mutex_unlock(&waiters->lock);
    if (!waits)
        waiter->wake(waiter);
}

void waiters_tell(struct waiters *waiters, const char *topic, const char *key, int64_t cursor)
{
    uint64_t hash = hash_of(topic, key);
    struct bucket *bucket = &waiters->buckets[hash % BUCKETS];
    struct waiter *told = NULL;

    pthread_mutex_lock(&waiters->lock);
    if (bucket->recent_hash != hash || bucket->recent_cursor < cursor) {
        bucket->recent_hash = hash;
        bucket->recent_cursor = cursor;
    }
    for (struct waiter **link = &bucket->first; *link;) {
        if (give_news(*link, hash, cursor))
            move_to(waiters, link, &told);
        else
            link = &(*link)->next;
    }
    pthread_mutex_unlock(&waiters->lock);
    wake_all(told);
}

void waiters_wake_all(struct waiters *waiters)
{
    pthread_mutex_lock(&waiters->lock);
    struct waiter *all = take_overdue(waiters, INT64_MAX);
    waiters->closing = true;
    pthread_cond_signal(&waiters->changed);
    pthread_mutex_unlock(&waiters->lock);
    wake_all(all);
}

static bool is_listed(const struct waited_key *keys, size_t count, const struct waiter *waiter)
{
    for (size_t i = 0; i < count; i++)
        if (keys[i].topic == waiter->topic && strcmp(keys[i].key, waiter->key) == 0)
            return true;
    return false;
}

/* The list is allocated before the lock is taken, so it may miss waiters that came in between. They
 * have just read the database, and the next list will have them. */
struct waited_key *waiters_keys(struct waiters *waiters, struct arena *arena, size_t *count)
{
    size_t room = waiters->count;
    struct waited_key *keys = arena_array(arena, room, sizeof *keys);

    *count = 0;
    pthread_mutex_lock(&waiters->lock);
    for (size_t i = 0; i < BUCKETS && *count < room; i++) {
        size_t start = *count;

        for (const struct waiter *waiter = waiters->buckets[i].first; waiter && *count < room;
             waiter = waiter->next) {
            if (is_listed(keys + start, *count - start, waiter))
                continue;
            keys[*count].topic = waiter->topic;
            strncat(keys[(*count)++].key, waiter->key, TOPIC_KEY_SIZE - 1);
        }
    }
    pthread_mutex_unlock(&waiters->lock);
    return keys;
}
