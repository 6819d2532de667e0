/* The jobs that a change to a game schedules. */
#ifndef DB_GAME_JOBS_H
#define DB_GAME_JOBS_H

#include "db/db.h"

/* Queues a statement that has the game's job of this kind run at `due` or sooner. */
void game_jobs_schedule(struct db *, const char *game, const char *kind, int64_t due,
                        int64_t owner);

/* Queues a statement that has the job "upkeep" run now, if the account of one of the game's people
 * gives it something to do. It then gives one row, and otherwise none. */
void game_jobs_check_people(struct db *, const char *game, int64_t owner, struct rows *scheduled);

/* Queues the removal of a game's job. A run that has begun goes on. */
void game_jobs_remove(struct db *, const char *game, const char *kind);

#endif
