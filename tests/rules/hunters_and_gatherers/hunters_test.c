/*
 * Hunters and Gatherers, with values worked out from its rules. The start tile has a forest with a
 * menhir to the east and south, a lake of one fish whose river leaves west, and an aurochs north.
 */
#include "rules/hunters_and_gatherers/hunters_and_gatherers.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

#define GAME(deck, bonus)                                                                          \
    start_game(&hunters_and_gatherers_ruleset, 2, "{'deck': [" deck "], 'bonus_deck': [" bonus "]}")

/* These close the start tile's forest. They leave a mammoth at 1,0 and a deer at 0,1, in two
 * meadows that a tile at 1,1 joins. Seat 1 earns the bonus. */
#define MENHIR_DECK "'HG35', 'HG37'"
#define MENHIR_MOVES "place_tile 1 0 180; pass; place_tile 0 1 0; pass;"

START_TEST(the_box_is_whole)
{
    struct test_game *game = start_game(&hunters_and_gatherers_ruleset, 5, NULL);

    expect_view(game, "{'tiles': [{'tile': 'HG56', 'x': 0, 'y': 0, 'rotation': 0}], 'tiles_left': "
                      "77, 'bonus_left': 16, 'bonus_stack': {'HG79': 1, 'HG94': 1}}");
    expect_json(json_at(game_view(game), "supply.4"), "{'follower': 5, 'hut': 3}");
    ck_assert_ptr_null(json_at(game_view(game), "special_tiles"));

    game = start_game(&hunters_and_gatherers_ruleset, 2, "{'show_bag': false}");
    expect_view(game, "{'tiles_left': 77, 'bonus_left': 16}");
    ck_assert_ptr_null(json_at(game_view(game), "bag"));
    ck_assert_ptr_null(json_at(game_view(game), "bonus_stack"));
}
END_TEST

START_TEST(decks_are_checked)
{
    expect_setup_refusal(&hunters_and_gatherers_ruleset, 2, "{'deck': []}", "empty_deck");
    expect_setup_refusal(&hunters_and_gatherers_ruleset, 2,
                         "{'bonus_deck': ['HG80', 'HG94', 'HG80']}", "tile_repeated");
    expect_setup_refusal(&hunters_and_gatherers_ruleset, 6, NULL, "wrong_seat_count");
}
END_TEST

START_TEST(a_forest_pays_2_a_tile_and_its_menhir_rewards_the_mover)
{
    struct test_game *game = GAME(MENHIR_DECK, "'HG85'");

    play_moves(game, "place_tile 1 0 180; place_figure follower 1 0 W; place_tile 0 1 0; pass");
    expect_scores(game, "6 0");
    expect_event(game, "{'type': 'score', 'source': 'forest', 'causes': [{'cause': 'tile', "
                       "'count': 3, 'points': 6}]}");
    expect_event(game, "{'type': 'bonus', 'seat': 1}");
    expect_view(game, "{'drawn': 'HG85', 'figures': [], 'tiles_left': 0}");
    expect_turn(game, 1, "tile");
    play_moves(game, "place_tile 1 1 0; pass");
    expect_over(game);
}
END_TEST

START_TEST(mushrooms_add_3_and_earn_no_bonus)
{
    struct test_game *game = GAME(MENHIR_DECK ", 'HG35', 'HG35'", "'HG79', 'HG85'");

    play_moves(game, MENHIR_MOVES "place_tile 1 -1 180; place_figure follower 1 -1 E;"
                                  "place_tile 0 -1 0; pass; place_tile 2 -1 180; pass");
    expect_scores(game, "0 9");
    expect_over(game);
}
END_TEST

START_TEST(a_bonus_tile_earns_no_other)
{
    struct test_game *game = GAME("'HG35', 'HG31', 'HG36', 'HG37', 'HG61'", "'HG90', 'HG85'");

    play_moves(game, "place_tile 1 0 180; pass; place_tile 2 0 90; place_figure follower 2 0 N;"
                     "place_tile 2 -1 0; pass; place_tile 0 1 0; pass; place_tile 3 0 90; pass");
    expect_scores(game, "0 6");
    expect_turn(game, 0, "tile");
    expect_view(game, "{'drawn': 'HG61', 'bonus_left': 1}");
}
END_TEST

START_TEST(a_bonus_needs_a_tile_that_fits)
{
    struct test_game *game = GAME(MENHIR_DECK ", 'HG61'", "");

    play_moves(game, MENHIR_MOVES);
    expect_turn(game, 0, "tile");

    game = GAME("'HG68', " MENHIR_DECK, "'HG83', 'HG85'");
    play_moves(game, "place_tile -1 0 270; pass;" MENHIR_MOVES);
    expect_turn(game, 0, "tile");
    expect_view(game, "{'drawn': 'HG85', 'discarded': ['HG83']}");
}
END_TEST

START_TEST(two_lakes_keep_their_spots_and_lie_alike)
{
    struct test_game *game = GAME(MENHIR_DECK, "'HG83'");

    play_moves(game, MENHIR_MOVES);
    expect_moves(game, "place_tile -1 0 0; place_tile -1 0 90");
    play_moves(game, "place_tile -1 0 180; place_figure hut -1 0 E");
    expect_event(game, "{'type': 'place_figure', 'spot': 'I2'}");
    expect_scores(game, "0 3");
}
END_TEST

START_TEST(a_river_pays_its_tiles_its_fish_and_both_lakes)
{
    struct test_game *game = GAME("'HG47', 'HG01', 'HG61'", "");

    play_moves(game, "place_tile -1 0 0; place_figure follower -1 0 E; place_tile -2 0 0; pass");
    expect_scores(game, "8 0");
    expect_event(game, "{'type': 'score', 'source': 'river', 'causes': [{'cause': 'tile', "
                       "'points': 3}, {'cause': 'fish', 'points': 5}]}");
}
END_TEST

START_TEST(a_lake_at_both_ends_counts_once)
{
    struct test_game *game = GAME("'HG03', 'HG15', 'HG15', 'HG15'", "");

    play_moves(game, "place_tile -1 0 0; place_figure follower -1 0 N; place_tile -1 -1 90; pass;"
                     "place_tile -2 -1 0; pass; place_tile -2 0 270; pass");
    expect_scores(game, "5 0");
}
END_TEST

START_TEST(unfinished_forests_and_rivers_pay_nothing)
{
    struct test_game *game = GAME("'HG35', 'HG47'", "");

    play_moves(game, "place_tile 1 0 180; place_figure follower 1 0 W; place_tile -1 0 0; "
                     "place_figure follower -1 0 E");
    expect_over(game);
    expect_scores(game, "0 0");
}
END_TEST

START_TEST(a_hut_holds_its_system_through_lakes)
{
    struct test_game *game = GAME("'HG03', 'HG47'", "");

    play_moves(game, "place_tile -1 0 0");
    ck_assert(game_lists(game, "place_figure hut -1 0 I1"));
    ck_assert(!game_lists(game, "place_figure hut -1 0 N"));
    expect_refusal(game, "place_figure follower -1 0 I1", "follower_on_lake");
    expect_refusal(game, "place_figure hut -1 0 SSE", "hut_needs_water");
    play_moves(game, "place_figure hut -1 0 N; place_tile -2 0 0");
    expect_view(game, "{'figures': [{'figure': 'hut', 'spot': 'I1'}]}");
    expect_json(json_at(game_features(game), "1"),
                "{'type': 'river_system', 'tiles': 3, 'worth': 3, 'holders': [{'seat': 0}]}");
    expect_refusal(game, "place_figure hut -2 0 E", "feature_occupied");
    play_moves(game, "pass");
    expect_event(game, "{'type': 'score', 'source': 'river_system', 'seat': 0, 'points': 3}");
    expect_scores(game, "3 0");
}
END_TEST

START_TEST(the_most_huts_take_a_system)
{
    const char *two_huts = "place_tile 0 -1 270; place_figure hut 0 -1 I1; place_tile -1 0 270; "
                           "place_figure hut -1 0 N";
    struct test_game *game = GAME("'HG59', 'HG15', 'HG15'", "");

    play_moves(game, two_huts);
    play_moves(game, "place_tile -1 -1 0; pass");
    expect_scores(game, "2 2");

    game = GAME("'HG59', 'HG15', 'HG62', 'HG59', 'HG03'", "");
    play_moves(game, two_huts);
    play_moves(game, "place_tile -2 0 0; pass; place_tile -2 -1 90; place_figure hut -2 -1 I1; "
                     "place_tile -1 -1 180; pass");
    expect_scores(game, "0 4");
}
END_TEST

START_TEST(huts_and_fishers_ignore_each_other)
{
    struct test_game *game = GAME("'HG52', 'HG01', 'HG61'", "");

    play_moves(game, "place_tile -1 0 0; place_figure hut -1 0 E; place_tile -2 0 0; place_figure "
                     "follower -2 0 E");
    expect_scores(game, "0 7");
    expect_view(game, "{'figures': [{'seat': 0, 'figure': 'hut'}]}");

    game = GAME("'HG52', 'HG52'", "");
    play_moves(game, "place_tile -1 0 0; place_figure follower -1 0 E; place_tile -2 0 0");
    expect_refusal(game, "place_figure follower -2 0 E", "feature_occupied");
    play_moves(game, "place_figure hut -2 0 E");
    expect_scores(game, "0 1");
}
END_TEST

START_TEST(a_meadow_pays_its_animals_less_what_tigers_eat)
{
    struct test_game *game = GAME("'HG61', 'HG62', 'HG62', 'HG31'", "");

    play_moves(game, "place_tile 0 -1 0; place_figure follower 0 -1 NNW; place_tile 0 -2 0; pass;"
                     "place_tile 0 -3 0; pass; place_tile 0 -4 0; pass");
    expect_event(game, "{'type': 'score', 'source': 'meadow', 'points': 6, 'causes': [{'cause': "
                       "'mammoth', 'points': 3}, {'cause': 'aurochs', 'points': 2}, {'cause': "
                       "'deer', 'points': 2}, {'cause': 'tiger', 'points': -1}]}");

    game = GAME("'HG61', 'HG31'", "");
    play_moves(game, "place_tile 0 -1 0; place_figure follower 0 -1 NNW; place_tile 0 -2 0; pass");
    expect_scores(game, "5 0");
}
END_TEST

START_TEST(fire_keeps_tigers_off)
{
    struct test_game *game = GAME(MENHIR_DECK ", 'HG31'", "'HG85'");

    play_moves(game, MENHIR_MOVES
               "place_tile 1 1 0; place_figure follower 1 1 NNW; place_tile 1 2 180; pass");
    expect_scores(game, "0 4");
}
END_TEST

/* A mammoth and a deer in reach; a deer and a tiger out of it. */
#define PIT_DECK MENHIR_DECK ", 'HG62', 'HG31'"
#define PIT_MOVES                                                                                  \
    MENHIR_MOVES "place_tile 1 1 90; place_figure follower 1 1 NNW; place_tile 1 -1 0; pass; "     \
                 "place_tile 1 -2 0; pass;"

START_TEST(a_pit_trap_doubles_its_reach)
{
    struct test_game *game = GAME(PIT_DECK, "'HG92'");

    play_moves(game, PIT_MOVES);
    expect_scores(game, "0 8");

    /* A second tiger finds only the deer in reach. */
    game = GAME(PIT_DECK ", 'HG31'", "'HG92'");
    play_moves(game, PIT_MOVES "place_tile 2 -1 90; pass");
    expect_scores(game, "0 6");

    /* A far mammoth (3) brings in the start tile's aurochs, which is in reach (4). */
    game = GAME(PIT_DECK ", 'HG61'", "'HG92'");
    play_moves(game, PIT_MOVES "place_tile 0 -1 0; pass");
    expect_scores(game, "0 15");
}
END_TEST

START_TEST(a_hunting_trap_pays_the_mover_and_empties_its_reach)
{
    struct test_game *game = GAME(MENHIR_DECK ", 'HG62'", "'HG94'");

    play_moves(game, "place_tile 1 0 180; place_figure follower 1 0 NNW; place_tile 0 1 0; pass; "
                     "place_tile 1 1 180");
    expect_scores(game, "0 4");
    expect_event(game, "{'type': 'hunt', 'x': 0, 'y': 1}");
    reload_game(game);
    expect_view(
        game,
        "{'figures': [{'seat': 0}, {'seat': null, 'figure': 'hunted'}, {'figure': 'hunted'}]}");
    play_moves(game, "pass; place_tile 2 1 0; pass");
    expect_scores(game, "1 4");
}
END_TEST

START_TEST(only_tigers_in_reach_eat_from_a_hunting_trap)
{
    struct test_game *game = GAME("'HG35', 'HG31', 'HG37'", "'HG94'");

    play_moves(game, "place_tile 1 0 180; pass; place_tile 1 -1 0; pass; place_tile 0 1 0; pass; "
                     "place_tile 1 1 180");
    expect_scores(game, "4 0");

    /* The tiger at 2,0 eats in spite of the fire. */
    game = GAME("'HG35', 'HG31', 'HG37', 'HG36', 'HG35'", "'HG85', 'HG94'");
    play_moves(game, "place_tile 1 0 180; pass; place_tile 2 0 90; pass; place_tile 0 1 0; pass; "
                     "place_tile 1 -1 0; pass;"
                     "place_tile 2 -1 0; pass; place_tile 3 0 180; pass; place_tile 1 1 180");
    expect_scores(game, "3 0");
}
END_TEST

START_TEST(a_hunting_trap_takes_spare_tigers_too)
{
    struct test_game *game = GAME("'HG35', 'HG31', 'HG36', 'HG62'", "'HG94'");

    play_moves(game, "place_tile 1 0 180; pass; place_tile 2 0 90; place_figure follower 2 0 SSE; "
                     "place_tile 0 1 180; pass; place_tile 1 1 180");
    expect_scores(game, "5 0");
    play_moves(game, "pass; place_tile 1 -1 0; pass");
    expect_scores(game, "5 1");
}
END_TEST

START_TEST(a_logboat_pays_2_a_lake_at_once)
{
    struct test_game *game = GAME(MENHIR_DECK, "'HG93'");

    play_moves(game, MENHIR_MOVES "place_tile -1 0 0");
    expect_event(
        game, "{'type': 'score', 'source': 'logboat', 'causes': [{'cause': 'lake', 'count': 2}]}");
    expect_scores(game, "0 4");
}
END_TEST

START_TEST(a_raft_adds_1_a_lake_at_the_end)
{
    struct test_game *game = GAME(MENHIR_DECK, "'HG91'");

    play_moves(game, MENHIR_MOVES "place_tile -1 0 0; place_figure hut -1 0 I1");
    expect_event(game, "{'type': 'score', 'seat': 1, 'causes': [{'cause': 'fish', 'points': 2}, "
                       "{'cause': 'raft', 'points': 2}]}");
}
END_TEST

START_TEST(the_shaman_calls_a_follower_home)
{
    struct test_game *game = GAME(MENHIR_DECK, "'HG88'");

    play_moves(game, "place_tile 1 0 180; place_figure follower 1 0 NNW; place_tile 0 1 0; "
                     "place_figure follower 0 1 SSE; place_tile 2 0 0");
    expect_turn(game, 1, "recall");
    expect_moves(game, "recall 0 1 ENE; pass");
    expect_refusal(game, "recall 1 0 NNW", "not_your_follower");
    play_moves(game, "recall 0 1 SSW");
    expect_turn(game, 1, "figure");
    play_moves(game, "pass");
    expect_scores(game, "3 0");

    game = GAME(MENHIR_DECK, "'HG88'");
    play_moves(game, MENHIR_MOVES "place_tile 2 0 0");
    expect_turn(game, 1, "figure");
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("hunters and gatherers", the_box_is_whole, decks_are_checked,
                    a_forest_pays_2_a_tile_and_its_menhir_rewards_the_mover,
                    mushrooms_add_3_and_earn_no_bonus, a_bonus_tile_earns_no_other,
                    a_bonus_needs_a_tile_that_fits, two_lakes_keep_their_spots_and_lie_alike,
                    a_river_pays_its_tiles_its_fish_and_both_lakes, a_lake_at_both_ends_counts_once,
                    unfinished_forests_and_rivers_pay_nothing, a_hut_holds_its_system_through_lakes,
                    the_most_huts_take_a_system, huts_and_fishers_ignore_each_other,
                    a_meadow_pays_its_animals_less_what_tigers_eat, fire_keeps_tigers_off,
                    a_pit_trap_doubles_its_reach,
                    a_hunting_trap_pays_the_mover_and_empties_its_reach,
                    only_tigers_in_reach_eat_from_a_hunting_trap,
                    a_hunting_trap_takes_spare_tigers_too, a_logboat_pays_2_a_lake_at_once,
                    a_raft_adds_1_a_lake_at_the_end, the_shaman_calls_a_follower_home);
}
