/* The table of what requests with an Idempotency-Key did. */
#ifndef DB_REQUEST_KEYS_H
#define DB_REQUEST_KEYS_H

#include "db/db.h"

enum { REQUEST_HASH_SIZE = 16 };

struct request_key {
    int64_t player;
    uint8_t key[REQUEST_HASH_SIZE], request[REQUEST_HASH_SIZE];
};

struct request_outcome {
    const char *game;  /* NULL if the key is new */
    bool same_request; /* the key was used for this request, and not for another */
    int64_t first_version, last_version;
};

/* Only queues. A key that its player has used already fails as DB_DUPLICATE. */
void request_keys_add(struct db *, const struct request_key *, const char *game,
                      int64_t first_version, int64_t last_version);

bool request_keys_find(struct db *, const struct request_key *, struct request_outcome *);

#endif
