/* Batches of statements from several threads. For this folder alone.
 *
 * Most of what a small statement costs is waking a backend and flushing its commit. So while one
 * batch is with the database, the threads that arrive form a queue. The first of them then leads
 * the next batch: it sends the statements of all, as one transaction. A thread that finds no batch
 * under way sends its own at once. docs/performance.md says what this saves. */
#ifndef DB_BATCH_H
#define DB_BATCH_H

#include "db/connection.h"

struct batcher *batcher_open(struct db_pool *, bool commits);
void batcher_close(struct batcher *);

enum batch_result {
    BATCH_DONE,   /* the calls have their results */
    BATCH_FAILED, /* as they would have alone; the connection's failure says why */
    BATCH_MISSED, /* nothing was saved, and the caller must send its statements alone */
};

/* Sends the statements that are queued on `db`, whose own connection stays unused. */
enum batch_result batcher_submit(struct batcher *, struct db *db);

#endif
