/* The table of webhooks. Change it under players_lock. */
#ifndef DB_WEBHOOKS_H
#define DB_WEBHOOKS_H

#include "db/db.h"

struct webhook {
    int64_t id, player; /* 0 if there is no such webhook */
    const char *url, *format;
    struct db_slice secret;
    const char *disabled_reason; /* NULL while it is active */
    int64_t created;
};

bool webhooks_load(struct db *, int64_t id, struct webhook *);
bool webhooks_list(struct db *, int64_t player, int64_t after, int64_t limit, struct rows *);
bool webhooks_next(struct rows *, struct webhook *);

/* Fills in the id and the time. The id is 0 if the player has `most` already. */
bool webhooks_add(struct db *, struct webhook *, int most);

/* Queues saving the secret and the format. */
void webhooks_save(struct db *, const struct webhook *);

/* Queues switching it on. A delivery that is waiting to be tried again is tried at once. */
void webhooks_enable(struct db *, const struct webhook *);

/* These queue. Both drop what was still to be delivered. */
void webhooks_remove(struct db *, const struct webhook *);
void webhooks_disable(struct db *, const struct webhook *, const char *reason);

#endif
