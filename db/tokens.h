/* The table of bearer tokens, which holds only their hashes. */
#ifndef DB_TOKENS_H
#define DB_TOKENS_H

#include "db/db.h"

struct secret_hash {
    unsigned char bytes[32];
};

static inline struct db_value db_hash(const struct secret_hash *hash)
{
    return db_bytes(hash->bytes, sizeof hash->bytes);
}

struct token {
    int64_t id, player;
    const char *player_name, *scope, *label;
    int64_t created, last_used, expires; /* the last two may be 0 */
};

/* What every request needs to know of its token. */
struct bearer {
    int64_t token, player;
    const char *player_name, *scope;
    int64_t suspended_until; /* 0 unless it lies ahead */
    bool use_is_noted;       /* a use in the last ten minutes is on record */
};

/* Queues the look-up. A token that has expired is not found. */
void tokens_find(struct db *, const struct secret_hash *, struct rows *found);
bool tokens_found(struct rows *found, struct bearer *);

/* Records the time of use. The first use also spends the recovery code that gave the token. */
bool tokens_note_use(struct db *, int64_t id, bool *still_valid);

bool tokens_list(struct db *, int64_t player, int64_t after, int64_t limit, struct rows *);
bool tokens_next(struct rows *, struct token *);

/* Removes the player's expired tokens, and counts the rest. */
bool tokens_count(struct db *, int64_t player, int64_t *count);

/* Fills in the token's id and times. With a `lifetime` of 0 seconds it never expires. */
bool tokens_add(struct db *, struct token *, const struct secret_hash *, int64_t lifetime);

bool tokens_remove(struct db *, int64_t player, int64_t id, bool *found);

/* These only queue. */
void tokens_remove_oldest(struct db *, int64_t player);
void tokens_remove_others(struct db *, int64_t player, int64_t kept);

#endif
