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
        struct db_link *link = pool->idle;

        pool->idle = link->next_idle;
        link_close(link);
    }
    batcher_close(pool->reads);
    batcher_close(pool->writes);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

struct db *db_acquire(struct db_pool *pool)
{
    struct db *db = db_alloc(sizeof *db);

    db->pool = pool;
    db->may_borrow = db->was_idle = true;
    return db;
}

void db_allow_batching(struct db *db)
{
    db->pool->batching += !db->may_batch;
    db->may_batch = true;
}

void db_release(struct db *db)
{
    db_rollback(db);
    db_forget_rows(db);
    connection_return(db);
    db->pool->batching -= db->may_batch;
    free(db);
}
