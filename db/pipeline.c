#include "db/pipeline.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "db/wire.h"

struct call *call_alloc(struct statement *statement, int count, size_t size, char **bytes)
{
    size_t arrays = (size_t)count * (sizeof(char *) + sizeof(Oid) + 2 * sizeof(int));
    struct call *call = malloc(sizeof *call + arrays + size);

    if (!call)
        return NULL;
    *call = (struct call){.statement = statement, .users = 1};

    struct wire_arguments *arguments = &call->arguments;

    arguments->count = count;
    arguments->values = (const char **)(call + 1);
    arguments->types = (Oid *)(arguments->values + count);
    arguments->lengths = (int *)(arguments->types + count);
    arguments->formats = arguments->lengths + count;
    for (int i = 0; i < count; i++)
        arguments->formats[i] = 1; /* binary */
    *bytes = (char *)(arguments->formats + count);
    return call;
}

struct call *call_make(struct statement *statement, struct db_args args)
{
    size_t size = 0;
    char *bytes;

    for (size_t i = 0; i < args.count; i++)
        size += args.values[i].is_null ? 0 : wire_encode(&args.values[i], NULL);

    struct call *call = call_alloc(statement, (int)args.count, size, &bytes);

    for (size_t i = 0; call && i < args.count; i++) {
        const struct db_value *value = &args.values[i];

        call->arguments.types[i] = wire_type(value);
        call->arguments.values[i] = value->is_null ? NULL : bytes;
        call->arguments.lengths[i] = value->is_null ? 0 : (int)wire_encode(value, bytes);
        bytes += call->arguments.lengths[i];
    }
    return call;
}

static void call_release(struct call *call)
{
    if (call && --call->users == 0) {
        PQclear(call->result);
        free(call);
    }
}

void calls_free(struct call **list)
{
    while (*list) {
        struct call *call = *list;

        *list = call->next;
        call_release(call->answered_by);
        call_release(call);
    }
}

struct rows rows_of(PGresult *result)
{
    return (struct rows){.result = result,
                         .count = PQntuples(result),
                         .at = -1,
                         .changed = strtoll(PQcmdTuples(result), NULL, 10)};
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
    const struct wire_arguments *with = &call->arguments;
    int number = number_of(call->statement);
    char name[32];

    if (number >= MAX_STATEMENTS)
        abort(); /* a statement was declared without `static` */
    (void)snprintf(name, sizeof name, "%" PRIx64 "_%d", name_of(call->statement), number);
    call->prepares = !db->link->prepared[number];
    db->link->prepared[number] = true;
    if (call->prepares &&
        !PQsendPrepare(db->link->pg, name, call->statement->sql, with->count, with->types))
        return false;
    return PQsendQueryPrepared(db->link->pg, name, with->count, with->values, with->lengths,
                               with->formats, 1);
}

/* A transaction pooler hands each transaction to another session, which has nothing prepared. */
static bool send_call(struct db *db, struct call *call)
{
    const struct wire_arguments *with = &call->arguments;

    if (!db->pool->config.direct_url)
        return send_prepared(db, call);
    return PQsendQueryParams(db->link->pg, call->statement->sql, with->count, with->types,
                             with->values, with->lengths, with->formats, 1);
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
    db->link->prepared[call->statement->number] = PQresultStatus(result) == PGRES_COMMAND_OK;
    call->prepares = false;
    PQclear(result);
    return call;
}

/* Nothing counts until the answer to the sync, which is where an implicit transaction commits. */
static bool receive_results(struct db *db, struct call *call, bool may_commit)
{
    int64_t deadline = connection_deadline(db);
    bool good = true;

    if (!PQpipelineSync(db->link->pg))
        return connection_lost(db, may_commit);
    while (db->link && connection_await(db, deadline)) {
        PGresult *result = PQgetResult(db->link->pg);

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
