/* The tables of finished games' results, and the backfill that fills them for old games. */
#ifndef DB_GAME_RESULTS_H
#define DB_GAME_RESULTS_H

#include "db/db.h"

struct game_result {
    const char *game, *end_reason;
    int64_t creator, ended;
    bool rated;

    /* Each array has an item for each seat. A seat has a player or a bot, and may have a forfeit.
     */
    size_t seats;
    const int64_t *players, *scores, *ranks, *teams;
    const char *const *bots, *const *forfeits, *const *outcomes;
};

/* Queues the rows, after the statement that saves the game. A game that has them keeps them. */
void game_results_add(struct db *, const struct game_result *);

/* Finds the player's first game from a number on that was finished at `since` or later, and gives
 * its number too. The id is NULL if there is none. */
bool game_results_next_of(struct db *, int64_t player, int64_t since, int64_t *number,
                          const char **id);

/* Queues scheduling the game's job "game_ended". */
void game_results_schedule(struct db *, const char *game);

/* The next finished games that the backfill has not seen, as rows for game_from_row. */
bool game_results_backfill_batch(struct db *, int64_t limit, struct rows *);

/* Queues the note that it has seen all up to this game. With NULL the backfill is over. */
void game_results_backfill_advance(struct db *, const char *last);

#endif
