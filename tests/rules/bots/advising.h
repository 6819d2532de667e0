/* Asking the bots about a test game. */
#ifndef TESTS_RULES_BOTS_ADVISING_H
#define TESTS_RULES_BOTS_ADVISING_H

#include "rules/bots/bot.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

/* Thinks as `thinking` says, and requires sound advice: different legal moves, the best first. */
struct advice advice_on(const struct test_game *, struct thinking);

/* The text of the move that a level makes after judging so many positions. */
const char *move_by(const struct test_game *, enum bot_level, int positions);

bool same_advice(const struct advice *, const struct advice *);

#endif
