/* One round trip to PostgreSQL, with any number of statements. For this folder alone. */
#ifndef DB_PIPELINE_H
#define DB_PIPELINE_H

#include "db/connection.h"

/* A call's values, as libpq takes them. */
struct wire_arguments {
    int count;
    const char **values;
    Oid *types;
    int *lengths, *formats;
};

/* One use of a statement. Its arrays and encoded values follow it in the same block. */
struct call {
    struct call *next;
    struct statement *statement;
    struct wire_arguments arguments;
    struct rows *rows;
    PGresult *result;
    bool prepares; /* the answer to its preparation is still to come */

    /* A call of a batch stands for one or more calls of its members, which share its result. */
    struct call *parts, *next_part;
    bool gathers; /* it takes further parts */
    struct call *answered_by;
    atomic_int users; /* its own list, and the parts that it has answered */
};

/* These give NULL if there is no memory. call_alloc leaves the values to be written to `bytes`. */
struct call *call_make(struct statement *, struct db_args);
struct call *call_alloc(struct statement *, int count, size_t size, char **bytes);
void calls_free(struct call **list);

/* All the rows of a result. */
struct rows rows_of(PGresult *);

/* Sends the calls on the connection, and gives each its result. After a failure none has one, so
 * they may be sent again. `may_commit` tells what a lost answer would leave in doubt. */
bool pipeline_run(struct db *, struct call *calls, bool may_commit);

#endif
