/* The table of who has a part in which game, and what games need to know about those players. */
#ifndef DB_GAME_PLAYERS_H
#define DB_GAME_PLAYERS_H

#include "db/orders.h"

/* players[i] is seated[i], invited[i] or, with neither, only the creator. */
struct game_parts {
    int64_t *players;
    bool *seated, *invited;
    size_t count;
    bool live;
};

/* Queues making these the game's only rows. Read marks stay. */
void game_players_set(struct db *, const char *game, const struct game_parts *);

/* Counts the open and active games that a player has created or joined. */
bool game_players_count_live(struct db *, int64_t player, int64_t *count);

/* Rows of the ids of a player's open and active games, invitations too. */
bool game_players_live_games(struct db *, int64_t player, struct rows *);

/* How far a player has read a game's log and its talk. */
struct read_mark {
    int64_t version, message;
};

/* Moves the marks on, unless they are past that, and gives where they stand. The mark of the talk
 * goes no further than its last message. */
bool game_players_mark(struct db *, const char *game, int64_t player, struct read_mark *);
bool game_players_read_mark(struct db *, const char *game, int64_t player, struct read_mark *);

struct absence {
    int64_t player;
    int64_t away_until; /* 0 unless it lies ahead */
    bool deleted;
    struct orders orders; /* the player's default */
};

bool game_players_absences(struct db *, const char *game, struct rows *);
bool game_players_next_absence(struct rows *, struct absence *);

#endif
