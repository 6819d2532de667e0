/* The exact play of a turn, and what else the strong bot weighs. */
#include <stdlib.h>

#include "rules/zilch/game.h"
#include "rules/zilch/odds.h"
#include "rules/zilch/zilch.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"
#include "tests/support/watching.h"

/* The worth of each listed move, by its text. */
static json_t *advice_for(const struct test_game *game)
{
    json_t *advice = json_held(json_object()), *texts = game_moves(game);
    float worths[ALL_DICE];
    size_t count;
    move_t *moves = all_moves(game->ruleset, game->state, &count);

    game->ruleset->advise(game->state, moves, count, worths);
    for (size_t i = 0; i < count; i++)
        json_object_set_new(advice, json_string_value(json_array_get(texts, i)),
                            json_real(worths[i]));
    free(moves);
    return advice;
}

static bool prefers(const struct test_game *game, const char *better, const char *worse)
{
    json_t *advice = advice_for(game);

    ck_assert(json_at(advice, better) && json_at(advice, worse));
    return json_real_value(json_at(advice, better)) > json_real_value(json_at(advice, worse));
}

/* Seat 0 of two is to roll or bank, with these points and dice. */
static struct test_game *deciding(const char *options, int points, int dice_left)
{
    struct test_game *game = start_game(&zilch_ruleset, 2, options);
    struct zilch *state = game->state;

    state->phase = ZILCH_DECIDING;
    state->points = points;
    state->aside = ALL_DICE >> dice_left % ZILCH_DICE;
    return game;
}

START_TEST(the_best_turn_has_its_known_mean)
{
    static const int zilches[] = {0, 4, 16, 60, 204, 600, 1080};
    struct throw_odds odds;

    zilch_count_odds(&odds, false);
    ck_assert_double_eq_tol(zilch_best_turn(&odds), 480.37, 0.005);
    zilch_count_odds(&odds, true);
    ck_assert_double_eq_tol(zilch_best_turn(&odds), 559.51, 0.005);

    ck_assert_int_eq(odds.outcome_count[ZILCH_DICE], MAX_OUTCOMES);
    for (int dice = 1, throws = 6; dice <= ZILCH_DICE; dice++, throws *= 6)
        ck_assert_double_eq_tol(odds.zilch[dice] * throws, zilches[dice], 1e-6);
}
END_TEST

START_TEST(with_nothing_else_to_weigh_a_turn_is_worth_that_mean)
{
    struct test_game *game = start_game(&zilch_ruleset, 2, "{'inherit': false}");

    /* Less the distant threat of three zilches, which costs a few points. */
    ck_assert_double_le(json_real_value(json_at(advice_for(game), "roll")), 559.52);
    ck_assert_double_ge(json_real_value(json_at(advice_for(game), "roll")), 550);

    rig_dice(game, "1 5 2 3 4 4");
    play_moves(game, "roll");
    ck_assert(prefers(game, "keep 0", "keep 0 1"));
    ck_assert(prefers(deciding("{'inherit': false}", 200, 3), "roll", "bank"));
    ck_assert(prefers(deciding("{'inherit': false}", 600, 3), "bank", "roll"));
}
END_TEST

START_TEST(a_rich_inheritance_is_taken_and_not_left)
{
    struct test_game *game = deciding(NULL, 2000, 4);

    ck_assert(prefers(deciding("{'inherit': false}", 2000, 4), "bank", "roll"));
    ck_assert(prefers(game, "roll", "bank"));
    play_moves(game, "bank");
    ck_assert(prefers(game, "inherit", "roll"));

    game = deciding(NULL, 300, 1);
    play_moves(game, "bank");
    ck_assert(prefers(game, "roll", "inherit"));
}
END_TEST

START_TEST(two_zilches_make_for_caution)
{
    struct test_game *game = deciding(NULL, 200, 3);

    ck_assert(prefers(game, "roll", "bank"));
    ((struct zilch *)game->state)->players[0].zilches = 2;
    ck_assert(prefers(game, "bank", "roll"));
}
END_TEST

START_TEST(the_last_turn_is_played_for_the_win)
{
    struct test_game *game = deciding(NULL, 3000, 1);
    struct zilch *state = game->state;

    state->turns_left = 1;
    state->players[0].score = 7000;
    state->players[1].score = 10050;
    ck_assert(prefers(game, "roll", "bank"));

    state->points = 100;
    state->aside = ALL_DICE;
    state->players[0].score = 10000;
    ck_assert(prefers(game, "bank", "roll"));
}
END_TEST

START_TEST(the_target_is_not_passed_by_a_hair)
{
    struct test_game *game = deciding("{'inherit': false}", 100, 5);
    struct zilch *state = game->state;

    state->players[0].score = 9900;
    state->players[1].score = 9950;
    ck_assert(prefers(game, "roll", "bank"));
    state->players[1].score = 2000;
    state->points = 1000;
    state->aside = ALL_DICE >> 2;
    ck_assert(prefers(game, "bank", "roll"));
}
END_TEST

START_TEST(a_game_thrown_away_costs_no_more_than_the_points_in_play)
{
    struct test_game *game = deciding("{'target': 2000}", 300, 1);
    struct zilch *state = game->state;

    state->turns_left = 1;
    state->players[0].score = 1900;
    state->players[1].score = 2050;

    json_t *advice = advice_for(game);
    double bank = json_real_value(json_at(advice, "bank"));
    double roll = json_real_value(json_at(advice, "roll"));

    ck_assert_double_gt(bank, 0);
    ck_assert_double_lt(bank, 1000);
    ck_assert_double_gt(bank - roll, 300);
    ck_assert_double_lt(bank - roll, 1000);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("zilch advice", the_best_turn_has_its_known_mean,
                    with_nothing_else_to_weigh_a_turn_is_worth_that_mean,
                    a_rich_inheritance_is_taken_and_not_left, two_zilches_make_for_caution,
                    the_last_turn_is_played_for_the_win, the_target_is_not_passed_by_a_hair,
                    a_game_thrown_away_costs_no_more_than_the_points_in_play);
}
