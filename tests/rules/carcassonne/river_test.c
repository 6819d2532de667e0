/* The River: where it may flow, and the order of a real bag. */
#include <string.h>

#include "tests/rules/carcassonne/turns.h"

#define RIVER "'expansions': ['river']"

START_TEST(a_river_tile_must_continue_the_river)
{
    struct test_game *game = deal(RIVER, "RI07 B");

    expect_view(game, "{'tiles': [{'tile': 'RI01', 'x': 0, 'y': 0, 'rotation': 0}]}");
    expect_moves(game, "place_tile 1 0 0");
    expect_refusal(game, "place_tile 0 1 0", "river_not_continued");
    expect_refusal(game, "place_tile 1 0 90", "edge_mismatch");
    play_moves(game, "place_tile 1 0 0");
    expect_moves(game, "place_figure follower 1 0 NNW; place_figure follower 1 0 ESE; pass");
    expect_refusal(game, "place_figure follower 1 0 E", "on_water");
    play_moves(game, "pass");
    expect_refusal(game, "place_tile 2 0 0", "edge_mismatch");
}
END_TEST

START_TEST(two_bends_in_a_row_must_differ)
{
    struct test_game *right = deal(RIVER, "RI10 RI10 RI10");
    struct test_game *left = deal(RIVER, "RI10 RI09");

    expect_moves(right, "place_tile 1 0 0; place_tile 1 0 90");
    take_turns(right, "1 0 0");
    expect_moves(right, "place_tile 1 1 180");
    expect_refusal(right, "place_tile 1 1 90", "river_u_turn");
    take_turns(right, "1 1 180");
    expect_moves(right, "place_tile 2 1 0");

    take_turns(left, "1 0 90");
    expect_moves(left, "place_tile 1 -1 270");
    expect_refusal(left, "place_tile 1 -1 0", "river_u_turn");
}
END_TEST

START_TEST(a_straight_tile_lifts_the_ban_and_a_land_tile_does_not)
{
    struct test_game *game = deal(RIVER, "RI10 B RI10 RI07 RI10");

    take_turns(game, "1 0 0; 0 -1 0");
    expect_moves(game, "place_tile 1 1 180");
    take_turns(game, "1 1 180; 2 1 0");
    expect_moves(game, "place_tile 3 1 0; place_tile 3 1 90");
}
END_TEST

START_TEST(a_river_tile_that_cannot_continue_it_is_discarded)
{
    struct test_game *game = deal(RIVER, "RI07 B E RI07 RI03");

    /* A city now faces the square into which the river flows. */
    take_turns(game, "1 0 0; 1 1 0; 2 1 0");
    expect_view(game, "{'discarded': ['RI07'], 'drawn': 'RI03'}");
    expect_moves(game, "place_tile 2 0 0");
}
END_TEST

START_TEST(the_river_parts_fields_which_meet_round_its_spring)
{
    struct test_game *game = deal(RIVER, "RI07 RI07");

    take_turns(game, "1 0 0 follower NNW");
    play_moves(game, "place_tile 2 0 0");
    expect_moves(game, "pass");
}
END_TEST

START_TEST(beside_the_city_the_spring_moves_east)
{
    struct test_game *game = deal("'expansions': ['river', 'count']", "RI07");

    expect_json(json_at(game_view(game), "tiles.0"), "{'tile': 'RI01', 'x': 2, 'y': -1}");
    expect_moves(game, "place_tile 3 -1 0");
}
END_TEST

/* Plays on until `count` tiles have been drawn, and gives their events. */
static json_t *first_draws(struct test_game *game, size_t count)
{
    json_t *draws = game_events(game, "draw");

    while (json_array_size(draws) < count) {
        play_randomly(game, 1);
        json_array_extend(draws, game_events(game, "draw"));
    }
    return draws;
}

START_TEST(a_real_bag_gives_ten_river_tiles_then_the_lake_then_land)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        struct test_game *game =
            lay_out_game(&carcassonne_ruleset, 2,
                         "{'expansions': ['river', 'princess_and_dragon'], 'copies': 2}");

        seed_game(game, seed);
        settle_game(game);

        json_t *draws = first_draws(game, 13);
        for (size_t i = 0; i < 13; i++) {
            const char *id = json_string_value(json_at(json_array_get(draws, i), "tile"));

            ck_assert_int_eq(strncmp(id, "RI", 2) == 0, i <= 10);
            ck_assert_int_eq(strcmp(id, "RI02") == 0, i == 10);
        }
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "carcassonne river", a_river_tile_must_continue_the_river, two_bends_in_a_row_must_differ,
        a_straight_tile_lifts_the_ban_and_a_land_tile_does_not,
        a_river_tile_that_cannot_continue_it_is_discarded,
        the_river_parts_fields_which_meet_round_its_spring, beside_the_city_the_spring_moves_east,
        a_real_bag_gives_ten_river_tiles_then_the_lake_then_land);
}
