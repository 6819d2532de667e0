/* Writing ratings and totals from the results. All of these run in a transaction that has called
 * rating_updates_lock. */
#ifndef DB_RATING_UPDATES_H
#define DB_RATING_UPDATES_H

#include "db/ratings.h"

/* Takes the one lock on all ratings, unless another transaction has it. */
bool rating_updates_lock(struct db *, bool *locked);

struct counted_game {
    const char *ruleset;
    bool rated;
    bool added; /* if not, it was annulled and has been taken out */
    int64_t sequence;
};

/* Adds some waiting games to the records, and takes annulled ones out. Rated games come first. */
bool rating_updates_count(struct db *, int64_t limit, struct rows *);
bool rating_updates_next_counted(struct rows *, struct counted_game *);

/* Queues deleting a ruleset's ratings, or with NULL all. */
void rating_updates_clear(struct db *, const char *ruleset);

struct rated_seat {
    const char *game, *ruleset;
    int64_t sequence, ended;
    int64_t seat, team, rank;
    int64_t player;    /* 0 for a bot */
    const char *bot;   /* its level */
    double bot_rating; /* what it had when the game was first rated, or 0 */

    struct rating_row rating; /* the stored one of the player; it has no games if there is none */
};

/* The seats of the next `limit` rated games past a sequence number, in order. `ruleset` may be
 * NULL.
 */
bool rating_updates_seats(struct db *, const char *ruleset, int64_t after, int64_t limit,
                          struct rows *);
bool rating_updates_next_seat(struct rows *, struct rated_seat *);

/* Columns of rows to be written. Each array has `count` items. */
struct rating_columns {
    size_t count;
    int64_t *players, *games, *played, *listed_until;
    const char **rulesets;
    double *ratings, *deviations, *volatilities;
};

struct change_columns {
    size_t count;
    const char **games;
    int64_t *seats;
    double *before, *after, *deviations;
};

bool rating_updates_save(struct db *, const struct rating_columns *);

/* It leaves alone the rows that would not change. */
bool rating_updates_save_changes(struct db *, const struct change_columns *);

#endif
