/* The table of games' logs. A row holds one or more entries, end to end. games.h adds the rows. */
#ifndef DB_GAME_LOG_H
#define DB_GAME_LOG_H

#include "db/db.h"

/* The rows that hold the versions past `after`, up to `until`. The first and the last may
 * hold others too. */
bool game_log_read(struct db *, const char *game, int64_t after, int64_t until, struct rows *);

/* Queues merging an ended game's rows into a few, long enough for PostgreSQL to compress them. */
void game_log_compact(struct db *, const char *game);

#endif
