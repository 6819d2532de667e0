/* Walls never leave a seat without a move. WALLED_GAMES=N plays N random games of each game. */
#include <stdlib.h>
#include <string.h>

#include "rules/castle/castle.h"
#include "rules/city/city.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

enum { FEW_GAMES = 100, MOST_MOVES = 1000, ROOM = 1024 };

static void play_out(const struct test_game *game, void *state, int seed)
{
    const struct ruleset *ruleset = game->ruleset;
    struct dice dice = dice_seeded((uint64_t)seed);
    move_t moves[ROOM];

    memcpy(state, game->state, game->size);
    for (int played = 0; played < MOST_MOVES; played++) {
        ruleset_settle(ruleset, state, &dice, NULL);
        if (ruleset->to_act(state) == NOBODY)
            return;

        size_t count = ruleset->moves(state, moves, ROOM);
        if (count == 0 || count > ROOM)
            ck_abort_msg("%s, seed %d: %zu moves in phase %s", ruleset->name, seed, count,
                         ruleset->phase(state));

        move_t move = moves[dice_roll(&dice, (uint32_t)count)];
        if (!ruleset->check(state, &move, NULL))
            ck_abort_msg("%s, seed %d: a listed move is refused", ruleset->name, seed);
        ruleset->play(state, move, NULL);
    }
    ck_abort_msg("%s, seed %d: the game does not end", ruleset->name, seed);
}

static void play_many(const struct ruleset *ruleset, const char *options)
{
    const char *setting = getenv("WALLED_GAMES");
    long games = setting ? strtol(setting, NULL, 10) : FEW_GAMES;
    int sizes = ruleset->max_seats - ruleset->min_seats + 1;

    for (int size = 0; size < sizes; size++) {
        struct test_game *game = lay_out_game(ruleset, ruleset->min_seats + size, options);
        void *state = malloc(game->size);

        for (int seed = size; seed < games; seed += sizes)
            play_out(game, state, seed);
        free(state);
    }
}

START_TEST(the_castle_always_has_a_move)
{
    play_many(&castle_ruleset, NULL);
    play_many(&castle_ruleset, "{'first_tower': 1}"); /* random play seldom scores 35 */
}
END_TEST

START_TEST(the_city_always_has_a_move)
{
    play_many(&city_ruleset, NULL);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("endurance", the_castle_always_has_a_move, the_city_always_has_a_move);
}
