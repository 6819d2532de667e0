/* Short games of the City. */
#ifndef TESTS_RULES_CITY_CITY_GAME_H
#define TESTS_RULES_CITY_CITY_GAME_H

#include "rules/city/city.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

/* How many tiles follow the last one of each stack. */
enum { IN_FIRST_STACK = 45, IN_SECOND_STACK = 20, LAST_TILE = 0 };

/* A deck of `before` times RRRR_H, then `tiles`, then `after` times RRRR_H. */
struct test_game *city_with(int seats, int before, const char *tiles, int after);

#endif
