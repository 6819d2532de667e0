/*
 * The Discovery, with values worked out from its rules. The start tile has a grassland to the
 * north, another to the east and a sea to the west. Its mountain leaves south, and touches all
 * three.
 */
#include "rules/discovery/discovery.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

#define GAME(deck) start_game(&discovery_ruleset, 2, "{'deck': [" deck "]}")

START_TEST(the_box_is_whole)
{
    struct test_game *game = start_game(&discovery_ruleset, 5, NULL);

    expect_view(game, "{'tiles': [{'tile': 'DI00'}], 'tiles_left': 82}");
    expect_json(json_at(game_view(game), "supply.4"), "{'follower': 4}");
}
END_TEST

START_TEST(terrains_must_match)
{
    struct test_game *game = GAME("'DI03'");

    expect_moves(game, "place_tile -1 0 0");
    expect_refusal(game, "place_tile 0 1 0", "edge_mismatch");
}
END_TEST

START_TEST(nothing_scores_until_it_is_lifted)
{
    struct test_game *game = GAME("'DI43', 'DI13', 'DI03', 'DI03'");

    play_moves(game, "place_tile 1 0 0; place_figure follower 1 0 E; place_tile 2 0 270");
    expect_refusal(game, "lift 1 0 E", "not_your_follower");
    expect_refusal(game, "place_figure follower 2 0 W", "feature_occupied");
    play_moves(game, "pass; place_tile -1 0 0");
    expect_scores(game, "0 0");
    expect_moves(game, "place_figure follower -1 0 N; lift 1 0 E; pass");
    expect_refusal(game, "lift 1 0 N", "no_follower");
    play_moves(game, "lift 1 0 W");
    expect_event(game, "{'type': 'score', 'source': 'grassland', 'complete': true, 'causes': "
                       "[{'cause': 'tile', 'count': 3, 'points': 6}]}");
    expect_view(game, "{'figures': []}");
    expect_turn(game, 1, "tile");
}
END_TEST

START_TEST(an_open_grassland_pays_1_a_tile)
{
    struct test_game *game = GAME("'DI43', 'DI02', 'DI03', 'DI03'");

    play_moves(game, "place_tile 1 0 0; place_figure follower 1 0 E; place_tile 2 0 0; pass; "
                     "place_tile -1 0 0; lift 1 0 E");
    expect_scores(game, "3 0");
}
END_TEST

START_TEST(a_closed_area_of_two_tiles_pays_as_open)
{
    struct test_game *game = GAME("'DI13', 'DI21', 'DI01', 'DI01', 'DI01'");

    play_moves(game, "place_tile 1 0 270; place_figure follower 1 0 W; place_tile -1 0 0; "
                     "place_figure follower -1 0 E;"
                     "place_tile 0 1 0; lift 1 0 W; place_tile 0 2 0; lift -1 0 E");
    expect_scores(game, "2 1");
}
END_TEST

START_TEST(the_end_pays_the_open_rate)
{
    struct test_game *game = GAME("'DI43', 'DI13'");

    play_moves(game, "place_tile 1 0 0; place_figure follower 1 0 E; place_tile 2 0 270; pass");
    expect_over(game);
    expect_scores(game, "3 0");
}
END_TEST

/* A city on the mountain, one on a grassland that touches it, and one across a sea that does. */
#define MOUNTAIN_DECK "'DI41', 'DI43', 'DI12'"
#define MOUNTAIN_MOVES                                                                             \
    "place_tile 0 1 90; place_figure follower 0 1 N; place_tile 1 0 0; pass; place_tile -1 0 270;"

START_TEST(a_mountain_pays_for_its_cities_and_its_grasslands)
{
    struct test_game *game = GAME(MOUNTAIN_DECK ", 'DI02'");

    play_moves(game, MOUNTAIN_MOVES "lift 0 1 N");
    expect_scores(game, "2 0");

    game = GAME(MOUNTAIN_DECK ", 'DI11', 'DI02', 'DI02'");
    play_moves(game, MOUNTAIN_MOVES "pass; place_tile 0 2 0; pass; place_tile 2 0 0; lift 0 1 N");
    expect_event(game, "{'type': 'score', 'source': 'mountain', 'causes': [{'cause': 'city', "
                       "'count': 2, 'points': 4}]}");
}
END_TEST

START_TEST(a_city_counts_once_however_often_its_grassland_touches)
{
    struct test_game *game = GAME("'DI11', 'DI07', 'DI02', 'DI02'");

    play_moves(game, "place_tile 0 1 0; place_figure follower 0 1 N; place_tile 0 -1 90; pass; "
                     "place_tile 1 -1 0; pass; place_tile 1 0 0; pass");
    expect_scores(game, "1 0");
}
END_TEST

START_TEST(a_sea_pays_for_its_ports_and_when_closed_its_tiles)
{
    struct test_game *game = GAME("'DI39'");

    play_moves(game, "place_tile -1 0 0; place_figure follower -1 0 E");
    expect_scores(game, "2 0");

    game = GAME("'DI39', 'DI21', 'DI02'");
    play_moves(game, "place_tile -1 0 0; place_figure follower -1 0 E; place_tile -2 0 0; pass; "
                     "place_tile 1 0 0");
    expect_json(json_at(game_features(game), "3"), "{'type': 'sea', 'complete': true, 'worth': 6}");
    play_moves(game, "lift -1 0 E");
    expect_event(game, "{'type': 'score', 'source': 'sea', 'causes': [{'cause': 'city', 'points': "
                       "3}, {'cause': 'tile', 'points': 3}]}");
}
END_TEST

START_TEST(every_follower_scores_in_full)
{
    struct test_game *game = GAME("'DI09', 'DI02', 'DI09', 'DI02', 'DI02'");

    /* Three grasslands, two of them seat 0's, grow into one of six tiles. */
    play_moves(game, "place_tile 0 -1 0; place_figure follower 0 -1 E; place_tile 1 0 0; "
                     "place_figure follower 1 0 N;"
                     "place_tile 0 -2 180; place_figure follower 0 -2 N; place_tile 1 -1 0; pass; "
                     "place_tile 1 -2 0; pass");
    expect_scores(game, "12 6");
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "the discovery", the_box_is_whole, terrains_must_match, nothing_scores_until_it_is_lifted,
        an_open_grassland_pays_1_a_tile, a_closed_area_of_two_tiles_pays_as_open,
        the_end_pays_the_open_rate, a_mountain_pays_for_its_cities_and_its_grasslands,
        a_city_counts_once_however_often_its_grassland_touches,
        a_sea_pays_for_its_ports_and_when_closed_its_tiles, every_follower_scores_in_full);
}
