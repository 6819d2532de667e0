/* The connections to PostgreSQL that a program's threads share. */
#ifndef DB_POOL_H
#define DB_POOL_H

#include "db/db.h"

struct db_pool;

struct db_config {
    const char *url;

    /* Set only if `url` leads to a transaction pooler. It goes round the pooler, for LISTEN. */
    const char *direct_url;

    int timeout_ms; /* for connecting, and for each round trip; 0 for none */

    /* Told of each failure but a duplicate, on the thread that met it. May be NULL. */
    void (*report)(const struct db_failure *);
};

/* Whether libpq can read this as a URL, or as keyword=value pairs. */
bool db_url_is_readable(const char *url);

/* Connects to nothing yet. The pool grows to as many connections as are in use at once. */
struct db_pool *db_pool_open(const struct db_config *);
void db_pool_close(struct db_pool *);

/* It does not connect, and so never fails. If the database is down, the first statement says so. */
struct db *db_acquire(struct db_pool *);
void db_release(struct db *);

/* Lets db_flush_batched join batches, until the release. Not for a thread of low priority, since
 * others would come to wait for it. */
void db_allow_batching(struct db *);

#endif
