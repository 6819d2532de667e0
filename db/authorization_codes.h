/* The table of OAuth's authorization codes, which holds only their hashes. */
#ifndef DB_AUTHORIZATION_CODES_H
#define DB_AUTHORIZATION_CODES_H

#include "db/tokens.h"

struct authorization_code {
    int64_t player; /* 0 if there is no such code */
    const char *client_id, *redirect_uri, *code_challenge;
    const char *scope, *label; /* of the token that it gives */
    int64_t token;             /* the token that it gave, or 0 while it is unspent */
    bool expired;
};

/* Queues it. Of more than `most` codes of the player, the oldest are removed. */
void authorization_codes_add(struct db *, const struct authorization_code *,
                             const struct secret_hash *, int seconds, int most);

bool authorization_codes_find(struct db *, const struct secret_hash *, struct authorization_code *);

/* Queues it. */
void authorization_codes_spend(struct db *, const struct secret_hash *, int64_t token);

#endif
