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

/* Moves a read mark on to `*seen`, unless it is past that, and gives where it stands. */
bool game_players_mark(struct db *, const char *game, int64_t player, int64_t *seen);
bool game_players_read_mark(struct db *, const char *game, int64_t player, int64_t *seen);

struct invitee {
    int64_t id; /* 0 if there is no such player */
    const char *name;
    bool blocks_host;
};

bool game_players_find_invitee(struct db *, const char *name, int64_t host, struct invitee *);

/* Whether the creator, or anybody seated, has blocked this player. */
bool game_players_block(struct db *, const char *game, int64_t player, bool *blocked);

struct absence {
    int64_t player;
    int64_t away_until; /* 0 unless it lies ahead */
    bool deleted;
    struct orders orders; /* the player's default */
};

bool game_players_absences(struct db *, const char *game, struct rows *);
bool game_players_next_absence(struct rows *, struct absence *);

#endif
