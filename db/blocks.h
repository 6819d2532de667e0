/* The table of blocks. */
#ifndef DB_BLOCKS_H
#define DB_BLOCKS_H

#include "db/db.h"

/* Rows of each blocked player's id and name. */
bool blocks_list(struct db *, int64_t player, int64_t after, int64_t limit, struct rows *);

/* `stands` is false if the player has blocked `most` others already. */
bool blocks_add(struct db *, int64_t player, int64_t blocked, int most, bool *stands);
bool blocks_remove(struct db *, int64_t player, int64_t blocked);

#endif
