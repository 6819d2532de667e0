/* Games for the targets that need one. */
#ifndef TESTS_FUZZ_GAMES_H
#define TESTS_FUZZ_GAMES_H

#include "api/play/game.h"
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

/* A game as the service holds it, a few moves from `origin`, or from the start if that is empty.
 * Player 1 has every seat, and holds a tile ahead where the ruleset allows it. */
struct game *fuzz_service_game(const struct ruleset *, struct db_slice origin, struct arena *);

/* The seat of such a game that can plan, or NOBODY. */
int fuzz_seat_ahead(const struct game *);

/* Gives that seat a plan of one random turn. */
const struct planned_turn *fuzz_plan(struct game *);

#endif
