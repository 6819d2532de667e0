/* The tables of Web Push: browsers' subscriptions, and the servers' key. */
#ifndef DB_PUSH_H
#define DB_PUSH_H

#include "db/notices.h"

struct push_subscription {
    int64_t id, player; /* 0 if there is no such subscription */
    int64_t token;
    const char *endpoint;
    struct db_slice public_key, auth_secret;
    int64_t created;

    struct notice_cursor cursor;
    int attempts;      /* that have failed in a row */
    int64_t pause;     /* microseconds until the next attempt is due */
    const char *error; /* of the last attempt, or NULL */
};

/* These pass over a subscription whose token has expired. A `token` of 0 lists those of any. */
bool push_load(struct db *, int64_t id, struct push_subscription *);
bool push_list(struct db *, int64_t player, int64_t token, int64_t after, int64_t limit,
               struct rows *);
bool push_next(struct rows *, struct push_subscription *);

/* Adds a subscription, or renews the player's one with that endpoint, and sets its id. The id is 0
 * if the player has `most` others. Any other player's subscription of the same browser ends. Call
 * it under players_lock. */
bool push_add(struct db *, struct push_subscription *, int most);

bool push_remove(struct db *, int64_t id);

/* Records a failed attempt, and the microseconds until the next. */
bool push_note_failure(struct db *, int64_t id, const char *error, int64_t pause);

/* Queues moving the cursor to `through`. `sent` is a notice that has just been sent, or 0. */
void push_settle(struct db *, int64_t id, int64_t through, int64_t sent);

/* How many games wait for the player's move. */
bool push_count_turns(struct db *, int64_t player, int64_t *count);

/* Leaves the slices empty if there is no key yet. */
bool push_load_key(struct db *, struct db_slice *private_key, struct db_slice *public_key);

/* Stores a key, unless there is one already. */
bool push_offer_key(struct db *, struct db_slice private_key, struct db_slice public_key);

#endif
