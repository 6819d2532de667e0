/* The ratings and records of one player or of a whole page of them, read in one round trip. */
#ifndef DB_PLAYER_LISTS_H
#define DB_PLAYER_LISTS_H

#include "db/db.h"

/* Both are in the order of the players that were asked for. */
struct listed_results {
    struct rows ratings; /* for ratings_next */
    struct rows records; /* for records_next */
};

/* Games that are not public count only in the record of `reader`. */
bool player_lists_read(struct db *, const int64_t *players, size_t count, int64_t reader,
                       struct listed_results *);

/* Takes one player's rows off the front of `all`. Call it for each player in turn. */
struct listed_results player_lists_take(struct listed_results *all, int64_t player);

#endif
