#include "db/db.h"

#include <assert.h>

#include "db/batch.h"
#include "db/pipeline.h"

static struct statement begin = {DB_WRITES, .sql = "BEGIN"};
static struct statement commit = {DB_WRITES, .sql = "COMMIT"};
static struct statement rollback = {DB_WRITES, .sql = "ROLLBACK"};

void db_queue(struct db *db, struct statement *statement, struct db_args args, struct rows *rows)
{
    struct call *call = call_make(statement, args);

    assert(statement->effect == DB_READS || statement->effect == DB_WRITES);
    if (rows)
        *rows = (struct rows){.at = -1};
    if (!call) {
        connection_fail(db, DB_UNAVAILABLE, "there is no memory for the statement");
        db->aborted = true;
        return;
    }
    call->rows = rows;
    *(db->queue ? &db->queue_end->next : &db->queue) = call;
    db->queue_end = call;
}

static bool queue_may_commit(const struct db *db)
{
    if (db->in_transaction)
        return db->queue_end->statement == &commit;
    for (const struct call *call = db->queue; call; call = call->next)
        if (call->statement->effect == DB_WRITES)
            return true;
    return false;
}

/* A call that went in a batch has its rows already. */
static void hand_out_rows(struct db *db)
{
    for (struct call *call = db->queue; call; call = call->next)
        if (call->rows && call->result)
            *call->rows = rows_of(call->result);
    db->queue_end->next = db->answered;
    db->answered = db->queue;
    db->queue = NULL;
}

static bool end_flush(struct db *db, bool answered)
{
    if (answered) {
        hand_out_rows(db);
    } else {
        calls_free(&db->queue);
        db->aborted = db->in_transaction;
    }
    return answered;
}

bool db_flush(struct db *db)
{
    if (db->aborted)
        return end_flush(db, false);
    return !db->queue || end_flush(db, pipeline_run(db, db->queue, queue_may_commit(db)));
}

bool db_flush_batched(struct db *db)
{
    bool may_share = db->may_batch && db->pool->batching > 1; /* a lone request gains nothing */

    if (!db->queue || db->aborted || db->in_transaction || !may_share)
        return db_flush(db);

    struct batcher *batcher = queue_may_commit(db) ? db->pool->writes : db->pool->reads;
    enum batch_result result = batcher_submit(batcher, db);

    return result == BATCH_MISSED ? db_flush(db) : end_flush(db, result == BATCH_DONE);
}

bool db_query(struct db *db, struct statement *statement, struct db_args args, struct rows *rows)
{
    db_queue(db, statement, args, rows);
    return db_flush(db);
}

bool db_script(struct db *db, const char *sql)
{
    if (db_flush(db) && connection_ensure(db) && connection_script(db, sql, !db->in_transaction))
        return true;
    db->aborted = db->in_transaction;
    return false;
}

bool db_change(struct db *db, struct statement *statement, struct db_args args, bool *changed)
{
    struct rows rows;
    bool done = db_query(db, statement, args, &rows);

    *changed = done && rows.changed > 0;
    return done;
}

bool db_query_number(struct db *db, struct statement *statement, struct db_args args,
                     int64_t *number)
{
    struct rows rows;
    bool done = db_query(db, statement, args, &rows);

    *number = rows_next(&rows) ? row_int(&rows, 0) : 0;
    return done;
}

void db_begin(struct db *db)
{
    db_queue(db, &begin, NO_ARGS, NULL);
    db->in_transaction = true;
}

bool db_commit(struct db *db)
{
    /* A failed transaction is never sent its COMMIT, which PostgreSQL would report as a success.
     */
    bool committed = db_query(db, &commit, NO_ARGS, NULL);

    db_rollback(db);
    return committed;
}

void db_rollback(struct db *db)
{
    struct db_failure cause = db->failure;

    calls_free(&db->queue);
    db->in_transaction = db->aborted = false;
    if (db->link && PQtransactionStatus(db->link->pg) != PQTRANS_IDLE &&
        !db_query(db, &rollback, NO_ARGS, NULL))
        connection_drop(db);
    db->failure = cause;
}

void db_free_rows(struct db *db, struct rows *rows)
{
    struct call **link = &db->answered;

    if (!rows->result)
        return;
    while (*link && (*link)->result != rows->result)
        link = &(*link)->next;
    if (*link) {
        struct call *call = *link;

        *link = call->next;
        call->next = NULL;
        calls_free(&call);
    }
    *rows = (struct rows){.at = -1};
}

void db_forget_rows(struct db *db)
{
    calls_free(&db->answered);
}

const struct db_failure *db_failure(const struct db *db)
{
    return &db->failure;
}
