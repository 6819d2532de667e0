/* The totals that a profile shows: wins and losses, and how fast a player moves. */
#ifndef DB_RECORDS_H
#define DB_RECORDS_H

#include "db/db.h"

struct win_record {
    int64_t wins, draws, losses;
};

struct pace {
    int64_t turns, timeouts;
    double log_seconds; /* the sum of ln(1 + seconds) over those turns */
};

struct player_totals {
    struct win_record against_rival;
    struct pace pace;
};

/* Which games count: only public ones, or all. */
struct totals_wanted {
    int64_t player, rival;
    bool all_games, all_against_rival;
};

bool records_read(struct db *, const struct totals_wanted *, struct player_totals *);

/* Reads the next of a player's records by ruleset: see player_lists.h. */
bool records_next(struct rows *, const char **ruleset, struct win_record *);

/* Queues adding a finished game's paces to its players', unless that has been done. Each array has
 * `count` items, and a player may come more than once. */
void records_add_paces(struct db *, const char *game, const int64_t *players, const int64_t *turns,
                       const double *log_seconds, const int64_t *timeouts, size_t count);

#endif
