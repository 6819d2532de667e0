/* The requests that wait on this server, each until there is news for it or its time is up. */
#ifndef API_WAKING_WAITERS_H
#define API_WAKING_WAITERS_H

#include "api/base/arena.h"
#include "api/waking/topic.h"

struct waiter {
    const struct topic *topic;
    const char *key;
    int64_t cursor;   /* news is anything past it, and moves it on */
    int64_t deadline; /* a monotonic time */

    /* Called once, from any thread, perhaps before waiters_add returns. */
    void (*wake)(struct waiter *);
    bool has_news;

    uint64_t hash;
    struct waiter *next;
};

struct waited_key {
    const struct topic *topic;
    char key[TOPIC_KEY_SIZE];
};

struct waiters *waiters_open(void);
void waiters_close(struct waiters *);

void waiters_add(struct waiters *, struct waiter *);

/* Wakes all who wait for a cursor before this one. */
void waiters_tell(struct waiters *, const char *topic, const char *key, int64_t cursor);

/* Wakes every waiter, and from now on wakes each new one at once. */
void waiters_wake_all(struct waiters *);

/* Lists each key that is waited on once. */
struct waited_key *waiters_keys(struct waiters *, struct arena *, size_t *count);

#endif
