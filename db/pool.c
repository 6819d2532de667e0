#include "db/pool.h"

#include <stdlib.h>

#include "db/batch.h"

bool db_url_is_readable(const char *url)
{
    PQconninfoOption *options = PQconninfoParse(url, NULL);
    bool readable = options != NULL;

    PQconninfoFree(options);
    return readable;
}

struct db_pool *db_pool_open(const struct db_config *config)
{
    struct db_pool *pool = db_alloc(sizeof *pool);

    pool->config = *config;
    pool->reads = batcher_open(pool, false);
    pool->writes = batcher_open(pool, true);
    pthread_mutex_init(&pool->lock, NULL);
    return pool;
}

void db_pool_close(struct db_pool *pool)
{
    while (pool->idle) {
        struct db *db = pool->idle;

        pool->idle = db->next_idle;
        connection_drop(db);
        free(db);
    }
    batcher_close(pool->reads);
    batcher_close(pool->writes);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

/* The last released is the first acquired, so that a quiet server keeps few connections warm. */
struct db *db_acquire(struct db_pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    struct db *db = pool->idle;
    if (db)
        pool->idle = db->next_idle;
    pthread_mutex_unlock(&pool->lock);

    if (!db) {
        db = db_alloc(sizeof *db);
        db->pool = pool;
    }
    db->failure.kind = DB_NO_FAILURE;
    db->was_idle = true;
    db->may_batch = false;
    return db;
}

void db_allow_batching(struct db *db)
{
    db->may_batch = true;
}

void db_release(struct db *db)
{
    struct db_pool *pool = db->pool;

    db_rollback(db);
    db_forget_rows(db);
    pthread_mutex_lock(&pool->lock);
    db->next_idle = pool->idle;
    pool->idle = db;
    pthread_mutex_unlock(&pool->lock);
}
