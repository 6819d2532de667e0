/* Lists of games. Each is one query that walks an index, whatever the number of games stored. */
#ifndef DB_GAME_LISTS_H
#define DB_GAME_LISTS_H

#include "db/games.h"

/* A game's place in a list. Every list runs from the lowest to the highest. */
struct list_place {
    int64_t rank, number;
};

#define LIST_START ((struct list_place){INT64_MIN, INT64_MIN})

struct game_filter {
    const char *const *statuses, *const *rulesets; /* all that are wanted */
    size_t status_count, ruleset_count;
    bool live, ended; /* whether `statuses` has any of that kind */
    struct list_place after;
    int64_t limit;
};

struct listed_game {
    struct game_row row; /* without snapshot and trail */
    struct list_place place;
    int64_t seen;
};

/* Public games, the newest first. */
bool game_lists_public(struct db *, const struct game_filter *, struct rows *);

/* These two list open and active games first, and then the newest first. */
bool game_lists_public_of(struct db *, const char *player, const struct game_filter *,
                          struct rows *);
bool game_lists_own(struct db *, int64_t player, const struct game_filter *, struct rows *);

/* The games that wait for a player: the nearest deadline first, and then the oldest. */
bool game_lists_inbox(struct db *, int64_t player, const struct game_filter *, struct rows *);

bool game_lists_next(struct rows *, struct listed_game *);

#endif
