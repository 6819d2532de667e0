/* The table of bearer tokens, which holds only their hashes. */
#ifndef DB_TOKENS_H
#define DB_TOKENS_H

#include "db/db.h"

struct secret_hash {
    unsigned char bytes[32];
};

struct token {
    int64_t id, player;
    const char *player_name, *scope, *label;
    int64_t created;
};

/* Queues the look-up. */
void tokens_find(struct db *, const struct secret_hash *, struct rows *found);
bool tokens_found(struct rows *found, struct token *); /* without its label and time */

bool tokens_list(struct db *, int64_t player, int64_t after, int64_t limit, struct rows *);
bool tokens_next(struct rows *, struct token *);

bool tokens_count(struct db *, int64_t player, int64_t *count);

/* Fills in the token's id and time. */
bool tokens_add(struct db *, struct token *, const struct secret_hash *);

bool tokens_remove(struct db *, int64_t player, int64_t id, bool *found);

/* Queues it. */
void tokens_remove_oldest(struct db *, int64_t player);

#endif
