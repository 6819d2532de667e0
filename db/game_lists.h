/* Lists of games. Each is one query that walks an index, whatever the number of games stored. */
#ifndef DB_GAME_LISTS_H
#define DB_GAME_LISTS_H

#include "db/games.h"

/* A game's place in a list. Every list runs from the lowest to the highest. Where the newest or the
 * latest comes first, a place holds the negative of the game's number, and of its time. */
struct list_place {
    int64_t rank, number;
};

#define LIST_START ((struct list_place){INT64_MIN, INT64_MIN})

/* In a player's lists, open and active games have the rank 0, and ended ones 1. */
enum { RANK_LIVE, RANK_ENDED };

struct game_filter {
    const char *const *statuses, *const *rulesets; /* all that are wanted */
    size_t status_count, ruleset_count;
    bool live, ended; /* whether `statuses` has any of that kind */
    bool unread;      /* only games with talk that the player has not read */
    struct list_place after;
    const int64_t *skipped; /* the numbers of games to leave out of a player's list */
    size_t skipped_count;
    int64_t limit;
};

struct listed_game {
    struct game_row row; /* without snapshot and trail */
    struct list_place place;
    int64_t number;
    int64_t seen, unread; /* in a player's own lists */
};

/* Public games, the newest first. Unless `joiner` is 0, it leaves out those in which that player
 * has a part, and those with somebody who blocks the player or whom the player blocks. */
bool game_lists_public(struct db *, int64_t joiner, const struct game_filter *, struct rows *);

/* These two list open and active games first, and then the newest first. */
bool game_lists_public_of(struct db *, const char *player, const struct game_filter *,
                          struct rows *);
bool game_lists_own(struct db *, int64_t player, const struct game_filter *, struct rows *);

/* The games that wait for a player: the nearest deadline first, and then the oldest. */
bool game_lists_inbox(struct db *, int64_t player, const struct game_filter *, struct rows *);

/* These three list finished games, and the one that ended last comes first. */
bool game_lists_public_by_end(struct db *, const struct game_filter *, struct rows *);
bool game_lists_public_of_by_end(struct db *, const char *player, const struct game_filter *,
                                 struct rows *);
bool game_lists_own_by_end(struct db *, int64_t player, const struct game_filter *, struct rows *);

bool game_lists_next(struct rows *, struct listed_game *);

#endif
