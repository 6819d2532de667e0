/* Inns & Cathedrals, Traders & Builders, King & Scout, and the Cathars. */
#include "tests/rules/carcassonne/turns.h"

#define INNS "'expansions': ['inns_and_cathedrals']"
#define TRADERS "'expansions': ['traders_and_builders']"
#define KING "'expansions': ['king_and_scout']"
#define CATHARS "'expansions': ['cathars']"

/* Seat 0 holds a tile that is all city, and three more tiles close it. */
#define CATHEDRAL_TURNS "0 -1 0 follower N; 0 -2 180; 1 -1 270; -1 -1 90"

START_TEST(the_big_follower_counts_two)
{
    struct test_game *game = deal(INNS, RING_DECK("U"));

    take_turns(game, RING_TURNS("big_follower"));
    expect_scores(game, "0 8");
}
END_TEST

START_TEST(inns_double_a_road_once_or_void_it)
{
    struct test_game *complete = deal(INNS, "IC15 IC15 V U V V V");
    struct test_game *unfinished = deal(INNS, "IC15");

    take_turns(complete, RING_TURNS("follower"));
    expect_scores(complete, "16 16");
    take_turns(unfinished, "1 0 0 follower E");
    expect_scores(unfinished, "0 0");
}
END_TEST

START_TEST(a_cathedral_makes_3_a_tile_or_nothing)
{
    struct test_game *complete = deal(INNS, "IC01 E E E");
    struct test_game *unfinished = deal(INNS, "IC01");

    take_turns(complete, CATHEDRAL_TURNS);
    expect_scores(complete, "15 0");
    take_turns(unfinished, "0 -1 0 follower N");
    expect_scores(unfinished, "0 0");
}
END_TEST

START_TEST(goods_go_to_whoever_completes_the_city)
{
    struct test_game *game = deal(TRADERS, "TB02 E B");

    take_turns(game, "0 -1 180 follower E; 1 -1 270");
    expect_event(game, "{'type': 'goods', 'seat': 1, 'wine': 1, 'grain': 0, 'cloth': 0}");
    expect_view(game, "{'goods': [{'wine': 0}, {'wine': 1}]}");
    expect_scores(game, "6 0");
    take_turns(game, "0 1 0");
    expect_scores(game, "6 10");
}
END_TEST

START_TEST(seats_tied_for_a_good_each_earn_10)
{
    struct test_game *game = deal(TRADERS, "TB02 E E TB02 E");

    take_turns(game, "0 -1 180; 1 -1 270; 0 1 180; 0 2 90; 1 2 270");
    expect_scores(game, "10 10");
}
END_TEST

START_TEST(a_builder_and_a_pig_need_their_terrain_and_a_follower)
{
    struct test_game *game = deal(TRADERS, "U B D B");

    take_turns(game, "1 0 0 follower E; 0 1 0");
    play_moves(game, "place_tile 2 0 0");
    ck_assert(game_lists(game, "place_figure builder 2 0 E"));
    expect_refusal(game, "place_figure builder 2 0 N", "no_own_follower");
    expect_refusal(game, "place_figure builder 2 0 ESE", "wrong_terrain");
    expect_refusal(game, "place_figure builder 1 0 E", "not_the_new_tile");
    expect_refusal(game, "place_figure pig 2 0 E", "wrong_terrain");
    expect_refusal(game, "place_figure pig 2 0 ESE", "no_own_follower");

    game = deal(TRADERS, "W B W");
    take_turns(game, "1 0 0 follower W; 0 1 0");
    play_moves(game, "place_tile -1 0 0");
    expect_refusal(game, "place_figure builder -1 0 E", "feature_complete");
}
END_TEST

#define BUILDER_TURNS "1 0 0 follower E; 0 1 0; 2 0 0 builder E; "

START_TEST(the_builder_earns_its_owner_one_second_tile_a_turn)
{
    struct test_game *game = deal(TRADERS, "U B U U U U B");

    take_turns(game, BUILDER_TURNS);
    expect_turn(game, 1, "tile");
    take_turns(game, "3 0 0");
    expect_turn(game, 0, "tile");
    take_turns(game, "4 0 0");
    expect_event(game, "{'type': 'second_tile', 'seat': 0}");
    expect_turn(game, 0, "tile");
    take_turns(game, "5 0 0");
    expect_turn(game, 1, "tile");
}
END_TEST

START_TEST(a_builder_that_completes_its_road_goes_home_and_still_earns_its_tile)
{
    struct test_game *game = deal(TRADERS, "U B U W W B");

    take_turns(game, BUILDER_TURNS "-1 0 0; 3 0 0");
    expect_scores(game, "5 0");
    expect_turn(game, 0, "tile");
    expect_view(game, "{'figures': [], 'supply': [{'follower': 7, 'builder': 1}, {}]}");
}
END_TEST

START_TEST(a_title_needs_more_tiles_than_any_before)
{
    struct test_game *game = deal(KING, "E E B E E G E W W");

    take_turns(game, "0 -1 180");
    expect_event(game, "{'type': 'title', 'title': 'king', 'seat': 0, 'tiles': 2}");
    take_turns(game, "0 1 180; 0 -2 0; 0 2 0");
    expect_view(game, "{'king': {'seat': 0, 'tiles': 2}, 'robber_baron': {'seat': null}}");
    take_turns(game, "0 3 180; 0 4 90; 0 5 0; 1 0 0");
    expect_view(game, "{'king': {'seat': 0, 'tiles': 3}}");
    take_turns(game, "-1 0 0");
    expect_view(game, "{'robber_baron': {'seat': 0, 'tiles': 3}}");
    /* Three complete cities and one complete road, none of them held. */
    expect_scores(game, "4 0");
}
END_TEST

START_TEST(the_king_loses_his_title_to_a_larger_city)
{
    struct test_game *game = deal(KING, "E E G E");

    take_turns(game, "0 -1 180; 0 1 180; 0 2 90; 0 3 0");
    expect_scores(game, "0 2");
}
END_TEST

START_TEST(a_besieged_city_pays_1_or_2_with_a_cathedral_and_nothing_unfinished)
{
    struct test_game *plain = deal(CATHARS, "F CA01");
    struct test_game *cathedral =
        deal("'expansions': ['cathars', 'inns_and_cathedrals']", "IC01 CA01 CA01 E");
    struct test_game *unfinished = deal(CATHARS, "CA03");

    take_turns(plain, "0 -1 90 follower N; 0 -2 180");
    expect_scores(plain, "4 0");
    take_turns(cathedral, CATHEDRAL_TURNS);
    expect_scores(cathedral, "10 0");
    take_turns(unfinished, "0 -1 180 follower E");
    expect_scores(unfinished, "0 0");
}
END_TEST

START_TEST(a_cloister_at_the_corner_of_a_siege_lets_one_follower_escape)
{
    struct test_game *game = deal(CATHARS, "CA03 A U B");

    take_turns(game, "0 -1 180 follower E; -1 0 270 follower C");
    expect_turn(game, 0, "tile");
    take_turns(game, "1 0 0 follower E");
    expect_turn(game, 0, "escape");
    expect_moves(game, "escape 0 -1 E; pass");
    expect_refusal(game, "escape 1 0 E", "not_besieged");
    expect_refusal(game, "escape -1 0 C", "not_your_follower");
    expect_refusal(game, "escape 0 0 N", "no_follower");
    play_moves(game, "escape 0 -1 S");
    expect_event(game, "{'type': 'return_figure', 'cause': 'escaped'}");
    expect_turn(game, 1, "tile");
}
END_TEST

START_TEST(escape_from_any_tile_reaches_further)
{
    const char *turns = "0 -1 180 follower E; 0 1 0; 1 0 0";
    struct test_game *near = deal(CATHARS, "CA03 B U B");
    struct test_game *far = deal(CATHARS ", 'escape_from': 'any_tile'", "CA03 B U B");

    take_turns(near, turns);
    expect_turn(near, 1, "tile");
    take_turns(far, turns);
    expect_turn(far, 0, "escape");
}
END_TEST

START_TEST(a_second_tile_that_the_bag_lacks_ends_the_game_without_an_escape)
{
    struct test_game *game =
        deal("'expansions': ['cathars', 'traders_and_builders']", "CA03 B G A G");

    take_turns(game, "0 -1 180 follower E; 0 1 0; 1 -1 0 builder E; -1 0 270; 2 -1 0");
    expect_over(game);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "carcassonne towns", the_big_follower_counts_two, inns_double_a_road_once_or_void_it,
        a_cathedral_makes_3_a_tile_or_nothing, goods_go_to_whoever_completes_the_city,
        seats_tied_for_a_good_each_earn_10, a_builder_and_a_pig_need_their_terrain_and_a_follower,
        the_builder_earns_its_owner_one_second_tile_a_turn,
        a_builder_that_completes_its_road_goes_home_and_still_earns_its_tile,
        a_title_needs_more_tiles_than_any_before, the_king_loses_his_title_to_a_larger_city,
        a_besieged_city_pays_1_or_2_with_a_cathedral_and_nothing_unfinished,
        a_cloister_at_the_corner_of_a_siege_lets_one_follower_escape,
        escape_from_any_tile_reaches_further,
        a_second_tile_that_the_bag_lacks_ends_the_game_without_an_escape);
}
