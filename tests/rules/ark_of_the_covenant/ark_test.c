/* The Ark of the Covenant, with values worked out from its rules. */
#include "rules/ark_of_the_covenant/ark_of_the_covenant.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

#define GAME(deck) opened("{'deck': ['AK07', 'AK39', " deck "]}")

/* Seat 0 is to lay. The tile at 1,0 has a city to the north, a road to the south and an empty field
 * to the east. */
static struct test_game *opened(const char *options)
{
    struct test_game *game = start_game(&ark_of_the_covenant_ruleset, 2, options);

    play_moves(game, "place_tile 1 0 0; pass; place_tile -1 0 0; pass");
    return game;
}

START_TEST(the_box_is_whole)
{
    struct test_game *game = lay_out_game(&ark_of_the_covenant_ruleset, 5, NULL);

    expect_view(game, "{'tiles': [{'tile': 'AK01'}], 'tiles_left': 71, 'figures': []}");
    expect_json(json_at(game_view(game), "supply.4"), "{'follower': 7, 'prophet': 1}");
    expect_setup_refusal(&ark_of_the_covenant_ruleset, 2, "{'deck': []}", "empty_deck");
}
END_TEST

START_TEST(a_road_pays_tiles_and_oases_finished_or_not)
{
    struct test_game *game = GAME("'AK31', 'AK36', 'AK39'");

    play_moves(game, "place_tile 1 1 90; place_figure follower 1 1 N; place_tile 1 2 180; pass");
    expect_event(game, "{'type': 'score', 'source': 'road', 'causes': [{'cause': 'tile', 'points': "
                       "3}, {'cause': 'oasis', 'points': 1}]}");
    expect_view(game, "{'figures': []}");
    expect_turn(game, 0, "tile");

    game = GAME("'AK31'");
    play_moves(game, "place_tile 1 1 90; place_figure follower 1 1 N");
    expect_scores(game, "3 0");
}
END_TEST

START_TEST(a_city_pays_2_a_tile_and_scroll_or_1_at_the_end)
{
    struct test_game *game = GAME("'AK24', 'AK05'");

    play_moves(game, "place_tile 1 -1 90; place_figure follower 1 -1 N; place_tile 1 -2 180; pass");
    expect_event(game, "{'type': 'score', 'source': 'city', 'causes': [{'cause': 'tile', 'points': "
                       "6}, {'cause': 'scroll', 'points': 2}]}");

    game = GAME("'AK24'");
    play_moves(game, "place_tile 1 -1 90; place_figure follower 1 -1 N");
    expect_scores(game, "3 0");
}
END_TEST

START_TEST(the_prophet_doubles_its_own_seat_and_leaves)
{
    struct test_game *game = GAME("'AK18', 'AK05', 'AK17', 'AK39', 'AK05'");

    play_moves(game, "place_tile 1 -1 90");
    expect_refusal(game, "place_figure prophet 1 -1 NNW", "prophet_needs_city");
    play_moves(game, "place_figure prophet 1 -1 E; place_tile 2 0 0; place_figure follower 2 0 N; "
                     "place_tile 2 -1 180; pass");
    expect_scores(game, "20 10");
    expect_event(game, "{'type': 'return_figure', 'figure': 'prophet', 'cause': 'retired'}");
    reload_game(game);
    expect_view(game, "{'supply': [{'prophet': 0}, {'prophet': 1}], 'retired': [{'prophet': 1}, "
                      "{'prophet': 0}]}");
    play_moves(game, "place_ark 1 0; place_tile 3 0 0; pass; place_tile 4 0 0");
    expect_refusal(game, "place_figure prophet 4 0 N", "supply_empty");
}
END_TEST

START_TEST(an_outnumbered_prophet_leaves_unpaid)
{
    struct test_game *game = GAME("'AK29', 'AK05', 'AK39', 'AK05', 'AK17', 'AK24', 'AK05'");

    play_moves(
        game,
        "place_tile 1 -1 0; place_figure prophet 1 -1 N; place_tile 2 0 0; place_figure follower 2 "
        "0 N; place_tile 3 0 0; pass; place_tile -1 -1 90; place_figure follower -1 -1 E; "
        "place_tile 2 -1 180; pass; place_tile 0 -1 0; pass; place_tile 1 -2 180; pass");
    expect_scores(game, "0 18");
    expect_view(game, "{'figures': [], 'retired': [{'prophet': 1}, {'prophet': 0}]}");
}
END_TEST

START_TEST(the_prophet_doubles_no_unfinished_city)
{
    struct test_game *game = GAME("'AK24'");

    play_moves(game, "place_tile 1 -1 90; place_figure prophet 1 -1 N");
    expect_scores(game, "3 0");
}
END_TEST

START_TEST(a_temple_pays_7_to_followers_that_stay)
{
    struct test_game *game = GAME("'AK02', 'AK39', 'AK39', 'AK39', 'AK39'");

    play_moves(game, "place_tile 2 0 0");
    expect_refusal(game, "place_figure follower 2 0 C", "figure_on_temple");
    play_moves(game, "place_figure follower 2 0 NNW; place_tile 3 0 0; pass; place_tile 2 -1 0; "
                     "pass; place_tile 2 1 0; pass");
    expect_event(game, "{'type': 'score', 'source': 'temple', 'seat': 0, 'points': 7}");
    expect_view(game, "{'figures': [{'seat': 0}]}");

    /* The field's eight sheep, and no more from the temple. */
    play_moves(game, "place_tile 4 0 0; pass");
    expect_scores(game, "23 0");
}
END_TEST

START_TEST(a_temple_is_scored_after_the_city)
{
    struct test_game *game = GAME("'AK04', 'AK39', 'AK39', 'AK05'");
    int if_ended[2];

    play_moves(game, "place_tile 2 0 0; place_figure follower 2 0 N; place_tile 3 0 0; "
                     "place_figure follower 3 0 NNW; place_tile 2 1 0; pass; place_tile 2 -1 180");
    game->ruleset->scores_if_ended(game->state, ALL_SEATS, if_ended);
    ck_assert_int_eq(if_ended[0], 4);
    ck_assert_int_eq(if_ended[1], 7 + 8);
    play_moves(game, "pass");
    expect_scores(game, "4 7");
}
END_TEST

START_TEST(an_unfinished_temple_pays_3_and_corners_do_not_count)
{
    struct test_game *game = GAME("'AK02', 'AK31'");

    play_moves(game, "place_tile 2 0 0; place_figure follower 2 0 NNW; place_tile 1 1 90; "
                     "place_figure follower 1 1 N");
    expect_event(game,
                 "{'type': 'score', 'source': 'temple', 'points': 3, 'holders': [{'seat': 0}]}");
    expect_scores(game, "3 3");
}
END_TEST

START_TEST(each_wolf_eats_one_sheep)
{
    struct test_game *game = GAME("'AK39', 'AK06'");

    play_moves(game, "place_tile 2 0 0; place_figure follower 2 0 NNW; place_tile 3 0 0; pass");
    expect_event(game, "{'type': 'score', 'points': 2, 'causes': [{'cause': 'sheep', 'points': 4}, "
                       "{'cause': 'wolf', 'points': -2}]}");

    game = GAME("'AK05', 'AK06', 'AK06'");
    play_moves(game, "place_tile 2 0 0; place_figure follower 2 0 SSE; place_tile 3 0 0; pass; "
                     "place_tile 4 0 0; pass");
    expect_scores(game, "0 0");
}
END_TEST

START_TEST(the_first_city_takes_the_ark)
{
    struct test_game *game = GAME("'AK39', 'AK15', 'AK39'");

    play_moves(game, "place_tile 2 0 0");
    expect_refusal(game, "move_ark 2 0", "no_ark");
    play_moves(game, "pass; place_tile 1 -1 0; place_figure follower 1 -1 N");
    expect_turn(game, 1, "place_ark");
    expect_moves(game, "place_ark 1 0; place_ark 1 -1");
    expect_refusal(game, "place_ark 2 0", "not_the_first_city");
    play_moves(game, "place_ark 1 -1");
    expect_view(game,
                "{'figures': [{'seat': 1}, {'seat': null, 'figure': 'ark', 'x': 1, 'y': -1}]}");
    expect_scores(game, "0 0");
}
END_TEST

/* A row from -1,0 to 7,0, with the Ark at 1,-1 and seat 0 in phase `figure`. Seat 0 has a follower
 * at 2,0 and its prophet at 4,0, and seat 1 a follower at 3,0. */
static struct test_game *ark_by_a_row(void)
{
    struct test_game *game = GAME("'AK05', 'AK05', 'AK05', 'AK05', 'AK39', 'AK39', 'AK39', 'AK39'");

    play_moves(
        game,
        "place_tile 2 0 180; place_figure follower 2 0 S; place_tile 3 0 180; place_figure "
        "follower 3 0 S; place_tile 4 0 180; place_figure prophet 4 0 S; place_tile 1 -1 180; "
        "pass; place_ark 1 -1; place_tile 5 0 0; pass; place_tile 6 0 0; pass; place_tile 7 0 0");
    return game;
}

START_TEST(the_ark_pays_each_follower_for_five_steps)
{
    struct test_game *game = ark_by_a_row();

    expect_refusal(game, "move_ark 2 0", "not_adjacent");
    expect_refusal(game, "move_ark 2 -1", "no_tile");
    play_moves(game, "move_ark 1 0; move_ark 2 0");
    reload_game(game);
    expect_turn(game, 0, "ark");
    expect_view(game, "{'ark_walk': [{'x': 1, 'y': -1}, {'x': 1, 'y': 0}, {'x': 2, 'y': 0}]}");
    expect_moves(game, "move_ark 3 0; pass");
    expect_refusal(game, "move_ark 1 0", "already_visited");
    expect_refusal(game, "place_figure follower 7 0 NNW", "wrong_phase");
    play_moves(game, "move_ark 3 0; move_ark 4 0; move_ark 5 0");
    expect_event(game, "{'type': 'score', 'source': 'ark', 'seat': 1, 'points': 1}");
    expect_scores(game, "2 1");
    expect_turn(game, 1, "tile");
}
END_TEST

START_TEST(a_walk_ends_by_a_pass_or_in_a_dead_end)
{
    struct test_game *game = ark_by_a_row();

    play_moves(game, "move_ark 1 0");
    expect_refusal(game, "move_ark 1 -1", "already_visited");
    play_moves(game, "move_ark 0 0; move_ark -1 0");
    expect_turn(game, 1, "tile");

    /* The next walk may go back, and the tile that it leaves pays nothing. */
    game = ark_by_a_row();
    play_moves(game, "move_ark 1 0; move_ark 2 0; pass; place_tile 8 0 0; move_ark 1 0");
    expect_scores(game, "1 0");
}
END_TEST

START_TEST(the_ark_walks_before_the_scoring)
{
    struct test_game *game = GAME("'AK15', 'AK05', 'AK39'");

    play_moves(game, "place_tile 1 -1 0; place_figure follower 1 -1 N; place_ark 1 0; place_tile 1 "
                     "-2 180; move_ark 1 -1; pass");
    expect_scores(game, "5 0");
    expect_turn(game, 0, "tile");
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("the ark of the covenant", the_box_is_whole,
                    a_road_pays_tiles_and_oases_finished_or_not,
                    a_city_pays_2_a_tile_and_scroll_or_1_at_the_end,
                    the_prophet_doubles_its_own_seat_and_leaves,
                    an_outnumbered_prophet_leaves_unpaid, the_prophet_doubles_no_unfinished_city,
                    a_temple_pays_7_to_followers_that_stay, a_temple_is_scored_after_the_city,
                    an_unfinished_temple_pays_3_and_corners_do_not_count, each_wolf_eats_one_sheep,
                    the_first_city_takes_the_ark, the_ark_pays_each_follower_for_five_steps,
                    a_walk_ends_by_a_pass_or_in_a_dead_end, the_ark_walks_before_the_scoring);
}
