/* One connection to PostgreSQL: making it, waiting on it and losing it. For this folder alone. */
#ifndef DB_CONNECTION_H
#define DB_CONNECTION_H

#include <libpq-fe.h>
#include <pthread.h>

#include "db/pool.h"

enum { MAX_STATEMENTS = 1024 };

struct db_pool {
    struct db_config config;
    pthread_mutex_t lock;
    struct db_link *idle;
    struct batcher *reads, *writes; /* apart, so that a read waits for no disk */
    atomic_int batching;            /* how many of those acquired may join a batch */
    _Atomic int64_t last_lost;     /* the monotonic time, in ms, at which a connection last broke */
    _Atomic int64_t stalled_until; /* nobody tries to connect before this monotonic time, in ms */
};

/* An open connection. It is in pipeline mode, and does not block. */
struct db_link {
    struct db_link *next_idle;
    PGconn *pg;
    bool prepared[MAX_STATEMENTS];
    int64_t last_used; /* a monotonic time, in ms */
};

struct db {
    struct db_pool *pool;
    struct db_link *link; /* NULL while not connected */
    bool may_borrow;      /* it has yet to look for an idle link in the pool */
    bool was_idle;        /* so the server may have closed its link */
    bool is_direct;       /* it goes round any pooler */
    int lock_timeout_ms;  /* 0 for none */
    bool quiet;           /* its failures are not reported */
    bool only_by_index;   /* its statements find a few rows by their keys */
    bool may_batch;

    struct call *queue, *queue_end;
    struct call *answered; /* kept for their rows */
    bool in_transaction;
    bool aborted; /* the transaction has failed, or a statement could not be queued */
    struct db_failure failure;
};

/* Allocates one of the few small structs of a pool. It waits until there is memory. */
void *db_alloc(size_t size);

/* Borrows an idle link if it may, and drops one that has died while it was idle. */
void connection_check(struct db *);

/* Whether it is connected, with no transaction open. */
bool connection_is_between_transactions(const struct db *);

/* connection_check, and then connects unless connected. */
bool connection_ensure(struct db *);
void connection_drop(struct db *);

/* Leaves its link, if it has one, in the pool. */
void connection_return(struct db *);
void link_close(struct db_link *);

/* The time by which a round trip that starts now must end. */
int64_t connection_deadline(const struct db *);

/* Sends what is unsent and waits until PQgetResult would not block. False if that never comes. */
bool connection_await(struct db *, int64_t deadline);

/* Runs text outside the pipeline, and ignores its rows. */
bool connection_script(struct db *, const char *sql, bool may_commit);

/* These record why a call failed, and return false. */
bool connection_fail(struct db *, enum db_failure_kind, const char *message);
bool connection_refused(struct db *, const PGresult *, bool may_have_committed);
bool connection_lost(struct db *, bool may_have_committed);

#endif
