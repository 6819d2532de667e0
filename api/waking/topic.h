/* News that clients can wait for. A topic has a cursor that only grows for each of its keys: a
 * version for each game, say. */
#ifndef API_WAKING_TOPIC_H
#define API_WAKING_TOPIC_H

#include <stddef.h>
#include <stdint.h>

#include "db/db.h"

enum { TOPIC_KEY_SIZE = 32 };

struct topic {
    const char *name; /* one short word */

    /* Reads rows of (key text, cursor integer) for those of the keys that exist. It is called on a
     * timer for all that are waited on, and makes up for any announcement that was lost. */
    bool (*read_cursors)(struct db *, const char *const *keys, size_t count, struct rows *);
};

struct waker;

/* Call after the commit. Wakes those who wait on any server, and never blocks. A key is letters
 * and digits. The waker may be NULL. */
void announce(struct waker *, const struct topic *, const char *key, int64_t cursor);

#endif
