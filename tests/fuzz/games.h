/* Games for the targets that need one. */
#ifndef TESTS_FUZZ_GAMES_H
#define TESTS_FUZZ_GAMES_H

#include "rules/ruleset.h"

struct fuzz_game {
    const struct ruleset *ruleset;
    struct setup setup;
    void *state; /* to be freed */
    struct dice dice;
};

/* Any number picks one. */
const struct ruleset *ruleset_at(size_t number);

/* Starts the game's ruleset and set-up, which must be resolved. */
void fuzz_game_start(struct fuzz_game *);

/* A game at its first turn: with default options, or `lavish`, with every set of choices full. */
struct fuzz_game fuzz_game_of(const struct ruleset *, bool lavish);

/* False if the game was over. */
bool fuzz_game_step(struct fuzz_game *);

#endif
