#include "db/connection.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    GRACE_MS = 1000,  /* past the server's own time-out, whose answer is the clearer one */
    STALL_MS = 1000,  /* a failure to connect that takes this long shows a stalled database */
    TRUST_MS = 10000, /* a connection that has idled for longer is pinged before it is used */
    PING_MS = 1000,
    MEMORY_WAIT_MS = 10,
};

void *db_alloc(size_t size)
{
    void *memory;

    while (!(memory = calloc(1, size)))
        poll(NULL, 0, MEMORY_WAIT_MS);
    return memory;
}

static int64_t monotonic_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000) + now.tv_nsec / 1000000;
}

/* libpq gives a line for each host that it tried, and its advice on lines of their own. */
static void join_lines(const char *lines, char *joined, size_t size)
{
    size_t length = 0;

    while (*lines && length < size) {
        int count = (int)strcspn(lines, "\n");

        length += (size_t)snprintf(joined + length, size - length, "%s%.*s", length ? "; " : "",
                                   count, lines);
        lines += count;
        lines += strspn(lines, "\n\t ");
    }
}

bool connection_fail(struct db *db, enum db_failure_kind kind, const char *message)
{
    db->failure = (struct db_failure){.kind = kind};
    join_lines(message, db->failure.message, sizeof db->failure.message);
    if (kind != DB_DUPLICATE && !db->quiet && db->pool->config.report)
        db->pool->config.report(&db->failure);
    return false;
}

static enum db_failure_kind kind_of(const char *sqlstate)
{
    static const struct {
        const char *start;
        enum db_failure_kind kind;
    } kinds[] = {
        {"23505", DB_DUPLICATE},   /* unique_violation */
        {"40", DB_CONTENDED},      /* deadlocks and the like */
        {"55P03", DB_CONTENDED},   /* lock_not_available */
        {"08", DB_UNAVAILABLE},    /* the connection */
        {"25006", DB_UNAVAILABLE}, /* read-only: a standby */
        {"53", DB_UNAVAILABLE},    /* out of disk, memory or connections */
        {"57", DB_UNAVAILABLE},    /* shutting down, or statement_timeout */
        {"58", DB_UNAVAILABLE},    /* input and output */
    };

    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (strncmp(sqlstate, kinds[i].start, strlen(kinds[i].start)) == 0)
            return kinds[i].kind;
    return DB_REJECTED;
}

bool connection_refused(struct db *db, const PGresult *result, bool may_have_committed)
{
    const char *severity = PQresultErrorField(result, PG_DIAG_SEVERITY_NONLOCALIZED);
    const char *sqlstate = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    const char *message = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    const char *constraint = PQresultErrorField(result, PG_DIAG_CONSTRAINT_NAME);

    /* Only a plain ERROR promises that nothing was saved. Anything worse ends the session. */
    if (!severity || !sqlstate || !message || strcmp(severity, "ERROR") != 0)
        return connection_lost(db, may_have_committed);

    connection_fail(db, kind_of(sqlstate), message);
    (void)snprintf(db->failure.constraint, sizeof db->failure.constraint, "%s",
                   constraint ? constraint : "");
    /* A fresh connection may find the new primary, or plan for a table's new shape. */
    if (strcmp(sqlstate, "25006") == 0 || strcmp(sqlstate, "0A000") == 0)
        connection_drop(db);
    return false;
}

bool connection_lost(struct db *db, bool may_have_committed)
{
    const char *message = db->link ? PQerrorMessage(db->link->pg) : "the connection was closed";

    connection_fail(db, may_have_committed ? DB_DOUBTFUL : DB_UNAVAILABLE,
                    *message ? message : "the database did not answer in time");
    db->pool->last_lost = monotonic_ms();
    connection_drop(db);
    return false;
}

void link_close(struct db_link *link)
{
    PQfinish(link->pg);
    free(link);
}

void connection_drop(struct db *db)
{
    if (db->link)
        link_close(db->link);
    db->link = NULL;
}

void connection_return(struct db *db)
{
    struct db_pool *pool = db->pool;

    if (!db->link)
        return;
    pthread_mutex_lock(&pool->lock);
    db->link->next_idle = pool->idle;
    pool->idle = db->link;
    pthread_mutex_unlock(&pool->lock);
    db->link = NULL;
}

/* The last returned is the first lent, so that few connections are open, and those have their
 * statements planned. A request that only joins batches needs none. */
static void borrow_link(struct db *db)
{
    struct db_pool *pool = db->pool;

    pthread_mutex_lock(&pool->lock);
    db->link = pool->idle;
    if (db->link)
        pool->idle = db->link->next_idle;
    pthread_mutex_unlock(&pool->lock);
}

int64_t connection_deadline(const struct db *db)
{
    int timeout = db->pool->config.timeout_ms;

    return timeout ? monotonic_ms() + timeout + GRACE_MS : 0;
}

bool connection_await(struct db *db, int64_t deadline)
{
    while (PQisBusy(db->link->pg)) {
        int unsent = PQflush(db->link->pg);
        int64_t left = deadline ? deadline - monotonic_ms() : -1;
        struct pollfd socket = {.fd = PQsocket(db->link->pg),
                                .events = POLLIN | (unsent ? POLLOUT : 0)};

        if (unsent < 0 || socket.fd < 0 || (deadline && left <= 0))
            return false;
        if (poll(&socket, 1, (int)left) < 0 && errno != EINTR)
            return false;
        if (!PQconsumeInput(db->link->pg))
            return false;
    }
    return PQstatus(db->link->pg) == CONNECTION_OK;
}

/* An idle session is sent nothing, unless the server closes it. libpq would not notice that. */
static bool is_closed(const struct db *db)
{
    return poll(&(struct pollfd){.fd = PQsocket(db->link->pg), .events = POLLIN}, 1, 0) != 0;
}

/* An empty pipeline is the smallest thing that a server answers. */
static bool answers_ping(struct db *db)
{
    if (!PQpipelineSync(db->link->pg) || !connection_await(db, monotonic_ms() + PING_MS))
        return false;

    PGresult *result = PQgetResult(db->link->pg);
    bool answered = PQresultStatus(result) == PGRES_PIPELINE_SYNC;

    PQclear(result);
    return answered;
}

/* A firewall can forget a connection without telling either end. A write that is sent into such a
 * one could not be tried again, so a connection that is in doubt gets a ping first. */
static bool has_died(struct db *db, int64_t now)
{
    int64_t last_used = db->link->last_used;
    bool is_in_doubt = now - last_used > TRUST_MS || last_used <= db->pool->last_lost;

    return is_closed(db) || (is_in_doubt && !answers_ping(db));
}

void connection_check(struct db *db)
{
    int64_t now = monotonic_ms();

    if (db->may_borrow)
        borrow_link(db);
    if (db->link && db->was_idle && has_died(db, now))
        connection_drop(db);
    db->may_borrow = db->was_idle = false;
    if (db->link)
        db->link->last_used = now;
}

bool connection_is_between_transactions(const struct db *db)
{
    return db->link && PQtransactionStatus(db->link->pg) == PQTRANS_IDLE;
}

static void ignore_notice(void *unused, const char *message)
{
    (void)unused;
    (void)message;
}

/* The URL comes late, so that it may override what stands before it. Keepalives stop a firewall
 * from forgetting an idle connection, and end one whose other side has gone. */
static PGconn *connect_to_server(const struct db *db)
{
    const struct db_config *config = &db->pool->config;
    char seconds[16];

    (void)snprintf(seconds, sizeof seconds, "%d",
                   config->timeout_ms ? (config->timeout_ms + 999) / 1000 : 10);

    const char *const options[][2] = {
        {"connect_timeout", seconds},
        {"keepalives_idle", "30"},
        {"keepalives_interval", "10"},
        {"keepalives_count", "3"},
        {"target_session_attrs", "read-write"},
        {"application_name", "bastide"},
        {"dbname", db->is_direct && config->direct_url ? config->direct_url : config->url},
        {"client_encoding", "UTF8"},
    };
    enum { COUNT = sizeof options / sizeof *options };
    const char *keywords[COUNT + 1] = {0}, *values[COUNT + 1] = {0};

    for (int i = 0; i < COUNT; i++) {
        keywords[i] = options[i][0];
        values[i] = options[i][1];
    }
    return PQconnectdbParams(keywords, values, true);
}

/* It uses SET, because poolers refuse these as options of the connection. The statements are
 * written for READ COMMITTED, whatever the database's default is. Behind a transaction pooler,
 * pipeline.c sets these for each transaction instead, but for the planner's: nothing is prepared
 * there, so every statement is planned with its values. */
static bool configure(struct db *db)
{
    /* The planner cannot know how short an array of keys is. Left to itself, it would plan a merged
     * statement anew for each call, and might read a small table whole. */
    static const char by_index[] = "; SET plan_cache_mode = force_generic_plan"
                                   "; SET enable_seqscan = off; SET enable_bitmapscan = off"
                                   "; SET enable_hashjoin = off; SET enable_mergejoin = off";
    int timeout = db->pool->config.timeout_ms;
    char sql[256 + sizeof by_index];

    PQsetNoticeProcessor(db->link->pg, ignore_notice, NULL);
    if (PQsetnonblocking(db->link->pg, true) != 0 || !PQenterPipelineMode(db->link->pg))
        return connection_lost(db, false);
    (void)snprintf(sql, sizeof sql,
                   "SET statement_timeout = %d; SET idle_in_transaction_session_timeout = %d; "
                   "SET lock_timeout = %d; SET jit = off; "
                   "SET default_transaction_isolation = 'read committed'%s",
                   timeout, 2 * timeout, db->lock_timeout_ms, db->only_by_index ? by_index : "");
    if (db->pool->config.direct_url || connection_script(db, sql, false))
        return true;
    connection_drop(db);
    return false;
}

/* In any other encoding, some player's name or message would be refused years from now. */
static bool check_encoding(struct db *db)
{
    const char *encoding = PQparameterStatus(db->link->pg, "server_encoding");

    if (!encoding || strcmp(encoding, "UTF8") == 0)
        return true;
    connection_drop(db);
    return connection_fail(db, DB_UNAVAILABLE,
                           "its encoding must be UTF8: make it with createdb -T template0 -E UTF8");
}

/* While the database is stalled, one thread at a time waits for it, and the others fail at once. */
static bool may_connect(struct db_pool *pool, int64_t now)
{
    int64_t until = pool->stalled_until;

    return until == 0 ||
           (now >= until && atomic_compare_exchange_strong(&pool->stalled_until, &until,
                                                           now + pool->config.timeout_ms));
}

bool connection_ensure(struct db *db)
{
    connection_check(db);
    if (db->link)
        return true;

    struct db_pool *pool = db->pool;
    int64_t start = monotonic_ms();

    if (!may_connect(pool, start))
        return connection_fail(db, DB_UNAVAILABLE, "the database is stalled");
    db->link = db_alloc(sizeof *db->link);
    db->link->pg = connect_to_server(db);
    db->link->last_used = start;

    bool made = PQstatus(db->link->pg) == CONNECTION_OK ? check_encoding(db) && configure(db)
                                                        : connection_lost(db, false);
    int64_t end = monotonic_ms();

    pool->stalled_until = !made && end - start >= STALL_MS ? end : 0;
    return made;
}

bool connection_script(struct db *db, const char *sql, bool may_commit)
{
    int64_t deadline = connection_deadline(db);
    bool good = true;

    if (!PQexitPipelineMode(db->link->pg) || !PQsendQuery(db->link->pg, sql))
        return connection_lost(db, false);
    while (db->link) {
        if (!connection_await(db, deadline))
            return connection_lost(db, may_commit);

        PGresult *result = PQgetResult(db->link->pg);

        if (!result)
            return PQenterPipelineMode(db->link->pg) ? good : connection_lost(db, may_commit);
        if (PQresultStatus(result) == PGRES_FATAL_ERROR)
            good = connection_refused(db, result, may_commit);
        PQclear(result);
    }
    return false;
}
