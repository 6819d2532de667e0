/* The table of reviews. What its bytes hold is the business of api/reviews. */
#ifndef DB_REVIEWS_H
#define DB_REVIEWS_H

#include "db/db.h"

/* Queues a statement that adds an empty review, unless the game has one. */
void reviews_add(struct db *, const char *game);

/* The bytes last as long as the connection's rows. */
bool reviews_load(struct db *, const char *game, bool *found, struct db_slice *review);

/* Changes nothing unless the stored progress is still `from`. */
bool reviews_save(struct db *, const char *game, int64_t from, int64_t to, struct db_slice review);

/* Rows of each game's id and the progress of its review. */
bool reviews_cursors(struct db *, const char *const *games, size_t count, struct rows *);

#endif
