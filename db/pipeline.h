/* One round trip to PostgreSQL, with any number of statements. For this folder alone. */
#ifndef DB_PIPELINE_H
#define DB_PIPELINE_H

#include "db/connection.h"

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

/* NULL if there is no memory. */
struct call *call_make(struct statement *, struct db_args);
void calls_free(struct call **list);

/* Sends the calls on the connection, and gives each its result. After a failure none has one, so
 * they may be sent again. `may_commit` tells what a lost answer would leave in doubt. */
bool pipeline_run(struct db *, struct call *calls, bool may_commit);

#endif
