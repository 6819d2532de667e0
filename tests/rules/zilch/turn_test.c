/* Zilch, turn by turn. */
#include "rules/zilch/zilch.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

static void bank_500(struct test_game *game)
{
    rig_dice(game, "5 5 5 2 3 4");
    play_moves(game, "roll; keep 0 1 2; bank");
}

static void throw_a_zilch(struct test_game *game)
{
    rig_dice(game, "2 2 3 3 4 6");
    play_moves(game, "roll");
}

START_TEST(a_turn_is_thrown_kept_and_banked)
{
    struct test_game *game = start_game(&zilch_ruleset, 2, NULL);

    expect_json(game_options(game),
                "{'target': 10000, 'inherit': true, 'last_round': 'others', 'three_ones': 1000}");
    expect_moves(game, "roll");
    rig_dice(game, "1 2 5 3 3 6");
    play_moves(game, "roll");
    expect_turn(game, 0, "keep");
    expect_moves(game, "keep 0; keep 2; keep 0 2");
    expect_view(game, "{'keeps': [{'points': 100}, {'points': 50}, {'dice': [0, 2], "
                      "'points': 150}]}");

    play_moves(game, "keep 0");
    expect_turn(game, 0, "decide");
    expect_moves(game, "roll; bank");
    rig_dice(game, "1 1 4 4 4");
    play_moves(game, "roll");
    expect_event(game, "{'type': 'throw', 'dice': [1, 2, 3, 4, 5], 'faces': [1, 1, 4, 4, 4]}");

    /* The 1s of two throws are no set. */
    play_moves(game, "keep 1 2; bank");
    expect_scores(game, "300 0");
    expect_turn(game, 1, "start");
    expect_view(game, "{'sheet': [{'round': 1, 'points': [300]}], 'turn_points': 0}");
}
END_TEST

START_TEST(senseless_moves_are_refused)
{
    struct test_game *game = start_game(&zilch_ruleset, 2, NULL);

    expect_refusal(game, "bank", "wrong_phase");
    expect_refusal(game, "keep 0", "wrong_phase");
    expect_refusal(game, "inherit", "nothing_to_inherit");
    rig_dice(game, "1 2 5 3 3 6  5 2 2 3 4");
    play_moves(game, "roll");
    expect_refusal(game, "roll", "wrong_phase");
    expect_refusal(game, "bank", "wrong_phase");
    expect_refusal(game, "keep 0 3 4", "die_does_not_score");
    expect_refusal(game, "keep 6", "out_of_range");
    play_moves(game, "keep 0");
    expect_refusal(game, "keep 2", "wrong_phase");
    play_moves(game, "roll");
    expect_refusal(game, "keep 0 1", "die_not_thrown");
    expect_setup_refusal(&zilch_ruleset, 2, "{'three_ones': 500}", "out_of_range");
    expect_setup_refusal(&zilch_ruleset, 1, NULL, "wrong_seat_count");
}
END_TEST

START_TEST(six_dice_set_aside_are_thrown_again)
{
    struct test_game *game = start_game(&zilch_ruleset, 2, NULL);

    rig_dice(game, "2 2 3 3 4 4  6 5 4 3 2 1");
    play_moves(game, "roll; keep 0 1 2 3 4 5; roll; keep 0 1 2 3 4 5; bank");
    expect_scores(game, "3000 0");
    expect_view(game, "{'inheritance': {'points': 3000, 'dice': [0, 1, 2, 3, 4, 5]}}");
}
END_TEST

START_TEST(an_heir_starts_from_the_banked_points)
{
    struct test_game *game = start_game(&zilch_ruleset, 3, NULL);

    bank_500(game);
    expect_moves(game, "roll; inherit");
    rig_dice(game, "1 2 3");
    play_moves(game, "inherit; keep 3; bank");
    expect_event(game, "{'type': 'score', 'seat': 1, 'points': 600, 'causes': [{'points': 500}, "
                       "{'points': 100}]}");

    rig_dice(game, "2 3");
    play_moves(game, "inherit");
    expect_event(game, "{'type': 'zilch', 'seat': 2, 'lost': 600}");
    expect_scores(game, "500 600 0");
    expect_moves(game, "roll");
}
END_TEST

START_TEST(inheriting_can_be_declined_or_off)
{
    struct test_game *game = start_game(&zilch_ruleset, 2, NULL);

    bank_500(game);
    bank_500(game);
    expect_scores(game, "500 500");

    game = start_game(&zilch_ruleset, 2, "{'inherit': false}");
    bank_500(game);
    expect_moves(game, "roll");
    expect_refusal(game, "inherit", "inherit_is_off");
}
END_TEST

START_TEST(the_third_zilch_in_a_row_costs_1000)
{
    struct test_game *game = start_game(&zilch_ruleset, 2, NULL);

    for (int turn = 0; turn < 5; turn++)
        throw_a_zilch(game);
    expect_scores(game, "-1000 0");
    expect_view(game, "{'zilches': [0, 2]}");
    bank_500(game);
    for (int turn = 0; turn < 4; turn++)
        throw_a_zilch(game);
    expect_scores(game, "-1000 500");
    throw_a_zilch(game);
    expect_scores(game, "-2000 500");
}
END_TEST

START_TEST(the_others_have_one_more_turn)
{
    struct test_game *game = start_game(&zilch_ruleset, 3, "{'target': 500}");

    throw_a_zilch(game);
    bank_500(game);
    expect_event(game, "{'type': 'last_round', 'seat': 1, 'turns_left': 2}");
    rig_dice(game, "1 2 3");
    play_moves(game, "inherit; keep 3; bank");
    expect_turn(game, 0, "start");
    bank_500(game);
    expect_over(game);
    expect_ranks(game, "2 2 1");
}
END_TEST

START_TEST(the_leader_may_have_one_more_turn_too)
{
    struct test_game *game =
        start_game(&zilch_ruleset, 2, "{'target': 500, 'last_round': 'everyone'}");

    bank_500(game);
    bank_500(game);
    bank_500(game);
    expect_over(game);
    expect_scores(game, "1000 500");
}
END_TEST

START_TEST(three_ones_may_count_singly)
{
    struct test_game *game = start_game(&zilch_ruleset, 2, "{'three_ones': 300}");

    rig_dice(game, "1 1 1 1 2 3");
    play_moves(game, "roll; keep 0 1 2 3; bank");
    expect_scores(game, "400 0");
}
END_TEST

START_TEST(the_sheet_holds_the_last_eight_rounds)
{
    struct test_game *game = start_game(&zilch_ruleset, 2, NULL);

    for (int round = 1; round <= 9; round++) {
        bank_500(game);
        throw_a_zilch(game);
    }
    reload_game(game);
    expect_view(game, "{'sheet': [{'round': 3, 'points': [500, -1000]}, {'points': [500, 0]}, {}, "
                      "{}, {}, {}, {'points': [500, -1000]}, {'round': 10, 'points': []}]}");
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("zilch", a_turn_is_thrown_kept_and_banked, senseless_moves_are_refused,
                    six_dice_set_aside_are_thrown_again, an_heir_starts_from_the_banked_points,
                    inheriting_can_be_declined_or_off, the_third_zilch_in_a_row_costs_1000,
                    the_others_have_one_more_turn, the_leader_may_have_one_more_turn_too,
                    three_ones_may_count_singly, the_sheet_holds_the_last_eight_rounds);
}
