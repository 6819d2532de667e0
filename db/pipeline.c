#include "db/pipeline.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "db/wire.h"

struct call *call_make(struct statement *statement, struct db_args args)
{
    size_t size =
        sizeof(struct call) + args.count * (sizeof(char *) + sizeof(Oid) + 2 * sizeof(int));

    for (size_t i = 0; i < args.count; i++)
        size += args.values[i].is_null ? 0 : wire_encode(&args.values[i], NULL);

    struct call *call = calloc(1, size);

    if (!call)
        return NULL;
    call->statement = statement;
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

void calls_free(struct call **list)
{
    while (*list) {
        struct call *call = *list;

        *list = call->next;
        PQclear(call->result);
        free(call);
    }
}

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

static bool send_prepared(struct db *db, struct call *call)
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

/* A transaction pooler hands each transaction to another session, which has nothing prepared. */
static bool send_call(struct db *db, struct call *call)
{
    if (!db->pool->config.direct_url)
        return send_prepared(db, call);
    return PQsendQueryParams(db->link, call->statement->sql, call->count, call->types, call->values,
                             call->lengths, call->formats, 1);
}

static bool send_calls(struct db *db, struct call *calls)
{
    for (struct call *call = calls; call; call = call->next)
        if (!send_call(db, call))
            return connection_lost(db, false);
    return true;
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
static bool receive_results(struct db *db, struct call *call, bool may_commit)
{
    int64_t deadline = connection_deadline(db);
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

/* Behind a transaction pooler a session keeps no settings, so each transaction starts with them. */
static bool run_with_settings(struct db *db, struct call *calls, bool may_commit)
{
    static struct statement isolation = {DB_READS,
                                         .sql = "SET transaction_isolation = 'read committed'"};
    static struct statement timeouts = {
        DB_READS,
        .sql = "SELECT set_config('statement_timeout', $1::text, true),"
               "  set_config('idle_in_transaction_session_timeout', (2 * $1)::text, true),"
               "  set_config('lock_timeout', $2::text, true), set_config('jit', 'off', true)"};
    struct call *first = call_make(&isolation, NO_ARGS);
    struct call *second = call_make(
        &timeouts, ARGS(db_int(db->pool->config.timeout_ms), db_int(db->lock_timeout_ms)));
    bool good = false;

    if (first && second) {
        first->next = second;
        second->next = calls;
        good = send_calls(db, first) && receive_results(db, first, may_commit);
        first->next = second->next = NULL;
    } else {
        connection_fail(db, DB_UNAVAILABLE, "there is no memory for the statement");
    }
    calls_free(&first);
    calls_free(&second);
    return good;
}

static bool run_once(struct db *db, struct call *calls, bool may_commit)
{
    bool good = db->pool->config.direct_url && connection_is_between_transactions(db)
                    ? run_with_settings(db, calls, may_commit)
                    : send_calls(db, calls) && receive_results(db, calls, may_commit);

    for (struct call *call = calls; call && !good; call = call->next) {
        PQclear(call->result);
        call->result = NULL;
    }
    return good;
}

bool pipeline_run(struct db *db, struct call *calls, bool may_commit)
{
    connection_check(db);

    bool may_retry = !may_commit && connection_is_between_transactions(db);

    if (!connection_ensure(db))
        return false;
    if (run_once(db, calls, may_commit))
        return true;
    /* The fault may lie with this one connection, and nothing that it was sent has been saved. */
    if (db->link || !may_retry || !connection_ensure(db) || !run_once(db, calls, may_commit))
        return false;
    db->failure.kind = DB_NO_FAILURE;
    return true;
}
