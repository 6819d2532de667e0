/* Round trips that threads share. For this folder alone.
 *
 * Most of what a small statement costs is not its own: it is waking a backend whose caches have
 * gone cold, and flushing its commit. So while one trip is under way, the threads that come with
 * statements gather, and one of them takes all of those on the next trip, as one transaction. A
 * thread that finds no trip under way leaves at once.
 */
#ifndef DB_CARPOOL_H
#define DB_CARPOOL_H

#include "db/connection.h"

struct carpool *carpool_open(struct db_pool *, bool commits);
void carpool_close(struct carpool *);

enum ride {
    RIDE_ARRIVED, /* the calls have their results */
    RIDE_FAILED,  /* as they would have alone; the rider's failure says why */
    RIDE_MISSED,  /* nothing was saved, and the rider must make a trip of its own */
};

/* Takes the statements that are queued on `db`, whose own connection stays unused. */
enum ride carpool_ride(struct carpool *, struct db *db);

#endif
