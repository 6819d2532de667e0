/* Banoffee, face by face. */
#include "rules/banoffee/banoffee.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

static void roll(struct test_game *game, const char *faces)
{
    for (rig_dice(game, faces); game->rigged_count;)
        play_moves(game, "roll");
}

START_TEST(a_one_feeds_any_other_seat)
{
    struct test_game *game = start_game(&banoffee_ruleset, 3, NULL);

    expect_json(game_options(game), "{'spoonfuls': 15}");
    expect_refusal(game, "feed 1", "wrong_phase");
    roll(game, "1");
    expect_turn(game, 0, "choose");
    expect_moves(game, "feed 1; feed 2");
    expect_refusal(game, "feed 0", "cannot_feed_self");
    expect_refusal(game, "feed 3", "no_such_seat");
    expect_refusal(game, "roll", "wrong_phase");
    play_moves(game, "feed 2");
    expect_event(game, "{'type': 'score', 'seat': 2, 'fed_by': 0, 'guided_by': null}");
    expect_scores(game, "0 0 1");
    expect_turn(game, 1, "roll");
}
END_TEST

START_TEST(two_and_five_wait_for_the_second_round)
{
    struct test_game *game = start_game(&banoffee_ruleset, 4, NULL);

    roll(game, "2 5 5 2");
    expect_scores(game, "0 0 0 0");
    roll(game, "5");
    expect_event(game, "{'type': 'score', 'seat': 3, 'fed_by': 0, 'guided_by': 2}");
    roll(game, "2");
    expect_scores(game, "0 0 1 1");
}
END_TEST

START_TEST(a_three_skips_a_seat_even_past_seat_0)
{
    struct test_game *game = start_game(&banoffee_ruleset, 3, NULL);

    roll(game, "3");
    expect_event(game, "{'type': 'miss', 'seat': 1}");
    expect_turn(game, 2, "roll");
    expect_view(game, "{'first_round': true}");
    roll(game, "3");
    expect_turn(game, 1, "roll");
    expect_view(game, "{'first_round': false, 'last_roll': {'seat': 2, 'face': 3}}");
    expect_scores(game, "1 0 1");
}
END_TEST

START_TEST(the_game_ends_with_the_pie_and_beans_break_ties)
{
    struct test_game *game = start_game(&banoffee_ruleset, 4, "{'spoonfuls': 3}");

    roll(game, "4 6 6 4  6");
    expect_over(game);
    expect_view(game, "{'pie': [1, 1, 1, 0], 'beans': [1, 0, 0, 1], 'spoonfuls_left': 0}");
    expect_ranks(game, "3 1 1 4");
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("banoffee", a_one_feeds_any_other_seat, two_and_five_wait_for_the_second_round,
                    a_three_skips_a_seat_even_past_seat_0,
                    the_game_ends_with_the_pie_and_beans_break_ties);
}
