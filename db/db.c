#include "db/db.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "db/connection.h"
#include "db/wire.h"

/* One use of a statement. Its arrays and encoded values follow it in the same block. */
struct call {
    struct call *next;
    struct statement *statement;
    struct rows *rows;
    PGresult *result;
    bool prepares; /* the answer to its preparation is still to come */
    int count;
    const char **values;
    Oid *types;
    int *lengths, *formats;
};

static struct statement begin = {.sql = "BEGIN"};
static struct statement commit = {.sql = "COMMIT"};
static struct statement rollback = {.sql = "ROLLBACK"};

static int number_of(struct statement *statement)
{
    static atomic_int last;
    int number = statement->number;

    if (number == 0) {
        atomic_compare_exchange_strong(&statement->number, &number, ++last);
        number = statement->number;
    }
    return number;
}

/* A hash of the SQL (FNV-1a). Numbers differ between servers, so if a pooler mixed their sessions,
 * a number alone could name another statement. */
static uint64_t name_of(struct statement *statement)
{
    uint64_t name = statement->name;

    if (name == 0) {
        name = UINT64_C(0xCBF29CE484222325);
        for (const char *at = statement->sql; *at; at++)
            name = (name ^ (unsigned char)*at) * UINT64_C(0x100000001B3);
        statement->name = name;
    }
    return name;
}

static struct call *make_call(struct db_args args)
{
    size_t size =
        sizeof(struct call) + args.count * (sizeof(char *) + sizeof(Oid) + 2 * sizeof(int));

    for (size_t i = 0; i < args.count; i++)
        size += args.values[i].is_null ? 0 : wire_encode(&args.values[i], NULL);

    struct call *call = db_alloc(size);

    call->count = (int)args.count;
    call->values = (const char **)(call + 1);
    call->types = (Oid *)(call->values + args.count);
    call->lengths = (int *)(call->types + args.count);
    call->formats = call->lengths + args.count;

    char *bytes = (char *)(call->formats + args.count);

    for (size_t i = 0; i < args.count; i++) {
        call->types[i] = wire_type(&args.values[i]);
        call->formats[i] = 1; /* binary */
        if (!args.values[i].is_null) {
            call->values[i] = bytes;
            call->lengths[i] = (int)wire_encode(&args.values[i], bytes);
            bytes += call->lengths[i];
        }
    }
    return call;
}

static void free_calls(struct call **list)
{
    while (*list) {
        struct call *call = *list;

        *list = call->next;
        PQclear(call->result);
        free(call);
    }
}

void db_queue(struct db *db, struct statement *statement, struct db_args args, struct rows *rows)
{
    struct call *call = make_call(args);

    call->statement = statement;
    call->rows = rows;
    if (rows)
        *rows = (struct rows){.at = -1};
    *(db->queue ? &db->queue_end->next : &db->queue) = call;
    db->queue_end = call;
}

static bool send_call(struct db *db, struct call *call)
{
    int number = number_of(call->statement);
    char name[32];

    if (number >= MAX_STATEMENTS)
        abort(); /* a statement was declared without `static` */
    (void)snprintf(name, sizeof name, "%" PRIx64 "_%d", name_of(call->statement), number);
    call->prepares = !db->prepared[number];
    db->prepared[number] = true;
    if (call->prepares &&
        !PQsendPrepare(db->link, name, call->statement->sql, call->count, call->types))
        return false;
    return PQsendQueryPrepared(db->link, name, call->count, call->values, call->lengths,
                               call->formats, 1);
}

static bool send_queue(struct db *db)
{
    for (struct call *call = db->queue; call; call = call->next)
        if (!send_call(db, call))
            return connection_lost(db, false);
    return true;
}

static bool only_reads(const char *sql)
{
    while (isspace((unsigned char)*sql))
        sql++;
    return strncasecmp(sql, "SELECT", strlen("SELECT")) == 0;
}

static bool queue_may_commit(const struct db *db)
{
    if (db->in_transaction)
        return db->queue_end->statement == &commit;
    for (const struct call *call = db->queue; call; call = call->next)
        if (!only_reads(call->statement->sql))
            return true;
    return false;
}

/* Gives a result to the call that it answers, and returns the call that the next one will. */
static struct call *take_result(struct db *db, struct call *call, PGresult *result)
{
    if (!call->prepares) {
        call->result = result;
        return call->next;
    }
    db->prepared[call->statement->number] = PQresultStatus(result) == PGRES_COMMAND_OK;
    call->prepares = false;
    PQclear(result);
    return call;
}

/* Nothing counts until the answer to the sync, which is where an implicit transaction commits. */
static bool receive_queue(struct db *db)
{
    bool may_commit = queue_may_commit(db);
    int64_t deadline = connection_deadline(db);
    struct call *call = db->queue;
    bool good = true;

    if (!PQpipelineSync(db->link))
        return connection_lost(db, may_commit);
    while (db->link && connection_await(db, deadline)) {
        PGresult *result = PQgetResult(db->link);

        if (!result)
            continue; /* between two results */
        if (PQresultStatus(result) == PGRES_PIPELINE_SYNC) {
            PQclear(result);
            return good;
        }
        if (PQresultStatus(result) == PGRES_FATAL_ERROR)
            good = connection_refused(db, result, may_commit);
        if (call && db->link)
            call = take_result(db, call, result);
        else
            PQclear(result);
    }
    return db->link ? connection_lost(db, may_commit && good) : false;
}

static void hand_out_rows(struct db *db)
{
    for (struct call *call = db->queue; call; call = call->next)
        if (call->rows)
            *call->rows = (struct rows){.result = call->result,
                                        .count = PQntuples(call->result),
                                        .at = -1,
                                        .changed = strtoll(PQcmdTuples(call->result), NULL, 10)};
    db->queue_end->next = db->answered;
    db->answered = db->queue;
    db->queue = NULL;
}

bool db_flush(struct db *db)
{
    if (!db->queue)
        return !db->doomed;
    if (!db->doomed && connection_ensure(db) && send_queue(db) && receive_queue(db)) {
        hand_out_rows(db);
        return true;
    }
    free_calls(&db->queue);
    db->doomed = db->in_transaction;
    return false;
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
    db->doomed = db->in_transaction;
    return false;
}

void db_begin(struct db *db)
{
    db_queue(db, &begin, NO_ARGS, NULL);
    db->in_transaction = true;
}

bool db_commit(struct db *db)
{
    /* A doomed transaction is never sent its COMMIT, which PostgreSQL would report as a success. */
    bool committed = db_query(db, &commit, NO_ARGS, NULL);

    db_rollback(db);
    return committed;
}

void db_rollback(struct db *db)
{
    struct db_failure cause = db->failure;

    free_calls(&db->queue);
    db->in_transaction = db->doomed = false;
    if (db->link && PQtransactionStatus(db->link) != PQTRANS_IDLE &&
        !db_query(db, &rollback, NO_ARGS, NULL))
        connection_drop(db);
    db->failure = cause;
}

void db_forget_rows(struct db *db)
{
    free_calls(&db->answered);
}

const struct db_failure *db_failure(const struct db *db)
{
    return &db->failure;
}
