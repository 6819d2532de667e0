/* The ratings that a run of games has touched. They stay in memory and are written once, at its
 * end, because PostgreSQL keeps every version of a row that one transaction updates. */
#ifndef API_CONTESTS_RATING_TABLE_H
#define API_CONTESTS_RATING_TABLE_H

#include "api/base/arena.h"
#include "db/rating_updates.h"

/* Starts as {0}. */
struct rating_table {
    struct arena arena;
    void *tree; /* for tsearch */
    struct held_rating *first;
};

/* The rating of a seat's player. The stored one that came with the seat counts only if the table
 * has none yet. It gives NULL only for want of memory. */
struct rating_row *rating_table_find(struct rating_table *, const struct rated_seat *);

bool rating_table_save(const struct rating_table *, struct db *);
void rating_table_free(struct rating_table *);

#endif
