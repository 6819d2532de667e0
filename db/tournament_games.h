/* The tables of a tournament's pairings, and of the games that decide them. */
#ifndef DB_TOURNAMENT_GAMES_H
#define DB_TOURNAMENT_GAMES_H

#include "db/db.h"

struct pairing_row {
    int64_t round, table;
    int64_t seeds[2]; /* the second is -1 for a bye */
};

struct tournament_game {
    const char *id;
    int64_t round, table, number;
    bool shares_luck, sealed;
    const char *outcome;
    int64_t margin;
    bool awarded;
    int64_t paused_until; /* 0 unless it lies ahead */

    /* Of the game itself. These are filled in when it is read. */
    bool exists, is_live;
};

/* Both are in the order of rounds and tables. */
bool tournament_pairings_list(struct db *, const char *tournament, struct rows *);
bool tournament_pairings_next(struct rows *, struct pairing_row *);
bool tournament_games_list(struct db *, const char *tournament, struct rows *);
bool tournament_games_next(struct rows *, struct tournament_game *);

/* Copies the results of the games that have ended since it was last called. A game that was
 * cancelled or set aside is void. */
bool tournament_games_collect(struct db *, const char *tournament, bool *any);

/* Has the tournament of a game, if it has one, look at its results. */
bool tournament_games_note_end(struct db *, const char *game);

bool tournament_games_note_opened(struct db *, const char *game);

/* These only queue. */
void tournament_pairings_add(struct db *, const char *tournament, const struct pairing_row *);
void tournament_games_add(struct db *, const char *tournament, const struct tournament_game *);
void tournament_games_save(struct db *, const struct tournament_game *); /* an organiser's change */
void tournament_games_lock(struct db *, const char *game);               /* holds off moves in it */

#endif
