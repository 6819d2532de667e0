/* The games that an engine holds in memory, by their numbers. No number is used twice, so a stale
 * one is an error and never another game. */
#ifndef API_ENGINE_GAMES_H
#define API_ENGINE_GAMES_H

#include "api/base/arena.h"
#include "api/problem.h"
#include "rules/ruleset.h"

/* One block of memory, which ends in the state and then the lists of the set-up's options. */
struct held_game {
    int64_t number;
    size_t size;
    const struct ruleset *ruleset;
    struct setup setup;
    struct dice dice;
    bool stops_at_chance;
    max_align_t state[];
};

/* Starts as {.most_games = …, .most_bytes = …}. */
struct held_games {
    size_t most_games, most_bytes;
    struct held_game **games; /* in the order of their numbers */
    size_t count, bytes;
    int64_t last_number;
};

/* Adds a game with a copy of this state and set-up, or gives NULL at a limit. */
struct held_game *held_games_add(struct held_games *, const struct ruleset *, const struct setup *,
                                 const void *state, struct problem *);

struct held_game *held_games_find(const struct held_games *, int64_t number, struct problem *);
void held_games_drop(struct held_games *, struct held_game *);
void held_games_free(struct held_games *);

#endif
