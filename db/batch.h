/* Round trips that threads share. For this folder alone.
 *
 * Most of what a small statement costs is not its own: it is waking a backend whose caches have
 * gone cold, and flushing its commit. So while one trip is under way, the threads that come with
 * statements gather, and one of them takes all of those on the next trip, as one transaction. A
 * thread that finds no trip under way leaves at once.
 */
#ifndef DB_BATCH_H
#define DB_BATCH_H

#include "db/connection.h"

struct batcher *batcher_open(struct db_pool *, bool commits);
void batcher_close(struct batcher *);

enum ride {
    RIDE_ARRIVED, /* the calls have their results */
    RIDE_FAILED,  /* as they would have alone; the rider's failure says why */
    RIDE_MISSED,  /* nothing was saved, and the rider must make a trip of its own */
};

/* Takes the statements that are queued on `db`, whose own connection stays unused. */
enum ride batcher_submit(struct batcher *, struct db *db);

#endif
