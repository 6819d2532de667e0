/* Running SQL on one connection: prepared statements, binary values, pipelines, transactions.
 *
 *     static struct statement by_name = {
 *         DB_READS, .sql = "SELECT id, name FROM players WHERE name = $1"};
 *     struct rows rows;
 *
 *     if (!db_query(db, &by_name, ARGS(db_text(name)), &rows))
 *         return false;
 *     while (rows_next(&rows))
 *         greet(row_int(&rows, 0), row_text(&rows, 1));
 */
#ifndef DB_DB_H
#define DB_DB_H

#include <stdatomic.h>
#include <stdbool.h>

#include "db/rows.h"
#include "db/value.h"

struct db;

/* Whether a statement can change the database. If the answer to one that writes is lost, its
 * outcome is in doubt. There is no default: a statement that says neither is a fault. */
enum db_effect { DB_READS = 1, DB_WRITES };

/* A statement is declared static beside its use, and is prepared when a connection first needs it.
 * Its parameters take their types from the values of that first use. */
struct statement {
    enum db_effect effect;
    const char *sql;
    struct statement *merged; /* see db_flush_batched; may be NULL */
    atomic_int number;
    _Atomic uint64_t name;
};

/* Holds a statement back, to be sent with the next db_query, db_flush or db_commit in one round
 * trip. That call reports any failure, and fills in `rows`, which may be NULL. Outside a
 * transaction, statements that are sent together commit together or not at all. The arguments are
 * copied at once. */
void db_queue(struct db *, struct statement *, struct db_args, struct rows *rows);

bool db_flush(struct db *);

/* The same, but other threads' statements may share the round trip and its transaction, which costs
 * the database far less. For quick statements that change no setting and find their rows by index.
 *
 * Several calls of one statement go as one call of its `merged` form, if it has one. That takes the
 * same parameters, each as an array. The first is a key, for which it gives one row at most, with
 * the key as its first column. Such statements must not depend on each other's order, take no
 * arrays of their own, and tell nothing by `changed`. */
bool db_flush_batched(struct db *);

/* db_queue, then db_flush. After a failure `rows` is empty. */
bool db_query(struct db *, struct statement *, struct db_args, struct rows *rows);

/* db_query for a statement whose only result is whether it changed any row. */
bool db_change(struct db *, struct statement *, struct db_args, bool *changed);

/* db_query for a statement that gives one whole number. With no row it gives 0. */
bool db_query_number(struct db *, struct statement *, struct db_args, int64_t *number);

/* db_begin only queues. After a failure all else fails too, until db_commit (which then returns
 * false) or db_rollback. Releasing a connection rolls back what is open. */
void db_begin(struct db *);
bool db_commit(struct db *);
void db_rollback(struct db *);

/* Runs text that may hold several statements, without preparing it. */
bool db_script(struct db *, const char *sql);

/* These free one statement's rows, and all rows so far. Releasing the connection frees them too, so
 * only long loops need these. */
void db_free_rows(struct db *, struct rows *);
void db_forget_rows(struct db *);

enum db_failure_kind {
    DB_NO_FAILURE,
    DB_DUPLICATE,   /* a unique constraint refused it */
    DB_CONTENDED,   /* a deadlock or a lock's time-out: nothing was saved, so try again */
    DB_UNAVAILABLE, /* down, stalled, read-only or full: nothing was saved */
    DB_DOUBTFUL,    /* a commit was sent and not answered: read before writing again */
    DB_REJECTED,    /* any other error, which is a fault in the program */
};

struct db_failure {
    enum db_failure_kind kind;
    char constraint[64]; /* the one that was violated, or "" */
    char message[768];
};

/* Why the last call that returned false did so. A lost connection is made again on next use, and
 * statements that could not have saved anything have been tried on a new one already. */
const struct db_failure *db_failure(const struct db *);

#endif
