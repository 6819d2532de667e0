/* The Castle's board, and what its features and keeps pay. */
#include "tests/rules/castle/castle_game.h"

START_TEST(the_box_holds_what_the_rules_say)
{
    struct test_game *game = start_game(&castle_ruleset, 2, NULL);
    json_t *view = game_view(game);

    expect_json(view, "{'tiles_left': 59, 'supply': [{'follower': 6, 'keep': 1}, {}]}");
    ck_assert_uint_eq(json_array_size(json_at(view, "ground")), 76);
    ck_assert_uint_eq(json_array_size(json_at(view, "tiles")), 7);
    ck_assert_uint_eq(json_array_size(json_at(view, "track")), 12);
    expect_setup_refusal(&castle_ruleset, 2, "{'deck': []}", "empty_deck");
}
END_TEST

START_TEST(only_paths_must_match_and_the_wall_bounds_the_board)
{
    struct test_game *game = castle_with("'TTHH', 'CPCP', 'HCCC'");

    /* Four rotations beside each of the five start spaces that have no path. */
    ck_assert_uint_eq(json_array_size(game_moves(game)), 20);
    expect_refusal(game, "place_tile 3 1 0", "edge_mismatch");
    expect_refusal(game, "place_tile 7 4 0", "not_adjacent");
    expect_refusal(game, "place_tile 3 0 0", "square_taken");
    play_moves(game, "place_tile 5 1 0; pass");
    expect_refusal(game, "place_tile 6 0 0", "behind_wall");
    expect_refusal(game, "place_tile 6 1 0", "edge_mismatch");
    play_moves(game, "place_tile 6 1 90; pass");
    reload_game(game);
    expect_refusal(game, "place_tile 6 0 0", "behind_wall");
}
END_TEST

START_TEST(a_path_ends_at_a_building_and_its_start_space_counts)
{
    struct test_game *game = castle_with("'TCPC', 'HCCC'");

    play_moves(game, "place_tile 3 1 180; place_figure follower 3 1 N");
    expect_scores(game, "2 0");
    expect_view(game, "{'figures': [], 'supply': [{'follower': 6}, {}]}");
}
END_TEST

START_TEST(a_path_ends_at_the_wall_and_a_fountain_doubles_it)
{
    struct test_game *game = castle_with("'CCPP', 'HCCC'");

    play_moves(game, "place_tile 3 1 90");
    reload_game(game);
    play_moves(game, "place_figure follower 3 1 N");
    expect_event(game, "{'type': 'score', 'source': 'path', 'points': 4, 'causes': [{'cause': "
                       "'tile', 'count': 2, 'points': 2}, {'cause': 'fountain', 'points': 2}]}");
}
END_TEST

START_TEST(a_path_ends_at_a_square_and_two_fountains_act_as_one)
{
    struct test_game *game = castle_with("'CPCP', 'CPCP', 'CPPP', 'HCCC'");

    play_moves(game, "place_tile 3 1 90; place_figure follower 3 1 N; place_tile 3 2 90");
    expect_refusal(game, "place_figure follower 3 2 N", "feature_occupied");
    play_moves(game, "pass; place_tile 3 3 180; pass");
    expect_scores(game, "8 0");
}
END_TEST

START_TEST(a_tower_is_finished_when_it_cannot_grow)
{
    struct test_game *game = castle_with("'TTCC', 'TCCC', 'HCCC', 'HCCC'");

    play_moves(game, "place_tile 5 1 90; place_figure follower 5 1 E; place_tile 6 1 270; pass");
    expect_scores(game, "0 0");
    play_moves(game, "place_tile 5 2 0; pass"); /* a house against its last edge */
    expect_scores(game, "4 0");
    expect_view(game, "{'keeps': [0, 0]}");
}
END_TEST

START_TEST(the_keep_marks_the_largest_house)
{
    struct test_game *game = castle_with("'HCCC', 'TCCC', 'HCHC', 'HCCC', 'HCCC', 'HCCC'");

    play_moves(game, "place_tile 1 3 270; place_figure follower 1 3 W");
    expect_scores(game, "2 0");
    expect_view(game, "{'keeps': [2, 0], 'figures': [{'figure': 'keep', 'x': 1, 'y': 3}]}");

    play_moves(game, "place_tile 5 1 0; pass; place_tile 5 8 0; place_figure follower 5 8 N");
    play_moves(game, "place_tile 5 7 180; pass");
    expect_event(game, "{'type': 'move_keep', 'seat': 0, 'size': 3}");

    play_moves(game, "place_tile 6 1 0; place_figure follower 6 1 N");
    reload_game(game);
    expect_scores(game, "6 0");
    expect_view(game, "{'keeps': [3, 0], 'figures': [{'figure': 'keep', 'x': 5, 'y': 8}], "
                      "'supply': [{'keep': 0}, {'keep': 1}]}");
}
END_TEST

static void start_two_houses(struct test_game *game)
{
    play_moves(game, "place_tile 5 1 90; place_figure follower 5 1 E;"
                     "place_tile 5 2 90; place_figure follower 5 2 E");
}

START_TEST(a_tie_pays_nobody)
{
    struct test_game *game = castle_with("'HCCC', 'HCCC', 'HHCC', 'HHCC', 'HCCC'");

    start_two_houses(game);
    play_moves(game, "place_tile 6 1 180; pass; place_tile 6 2 270; pass");
    expect_event(game, "{'type': 'tie', 'x': 5, 'y': 1}");
    expect_scores(game, "0 0");
    expect_view(game, "{'figures': [], 'keeps': [0, 0]}");
}
END_TEST

START_TEST(a_strict_majority_takes_all)
{
    struct test_game *game = castle_with("'HCCC', 'HCCC', 'HCCC', 'HHCC', 'HHHC', 'HHCC', 'HCCC'");

    start_two_houses(game);
    play_moves(game, "place_tile 5 3 90; place_figure follower 5 3 E; place_tile 6 1 180; pass;"
                     "place_tile 6 2 180; pass; place_tile 6 3 270; pass");
    expect_scores(game, "6 0");
}
END_TEST

START_TEST(a_court_pays_three_a_market_at_the_end)
{
    struct test_game *game = castle_with("'HHCC', 'TCHC'");

    play_moves(game, "place_tile 5 1 90; place_figure follower 5 1 NNW; place_tile 4 1 0; pass");
    expect_over(game);
    expect_scores(game, "6 0");
}
END_TEST

START_TEST(a_tied_court_pays_nobody)
{
    struct test_game *game = castle_with("'HHCC', 'HHCC', 'HCCC'");

    play_moves(game, "place_tile 1 5 270; place_figure follower 1 5 SSE;"
                     "place_tile 2 5 270; place_figure follower 2 5 SSE; place_tile 1 6 180");
    expect_refusal(game, "place_figure follower 1 6 NNW", "feature_occupied");
    play_moves(game, "pass");
    expect_scores(game, "3 3");

    game = castle_with("'HHCC', 'HHCC', 'HCCC', 'HCCC'");
    play_moves(game, "place_tile 1 5 270; place_figure follower 1 5 SSE;"
                     "place_tile 2 5 270; place_figure follower 2 5 SSE;"
                     "place_tile 1 6 180; pass; place_tile 2 6 180; pass");
    expect_scores(game, "0 0");
}
END_TEST

START_TEST(unfinished_features_pay_nothing)
{
    struct test_game *game = castle_with("'CPCP', 'TTCC', 'HCHC'");

    play_moves(game, "place_tile 3 1 90; place_figure follower 3 1 N;"
                     "place_tile 5 1 90; place_figure follower 5 1 E;"
                     "place_tile 5 8 0; place_figure follower 5 8 N");
    expect_over(game);
    expect_scores(game, "0 0");
}
END_TEST

START_TEST(the_larger_keep_earns_the_largest_empty_area)
{
    struct test_game *game = castle_with("'HCCC', 'HCCC', 'HCCC', 'HCCC', 'HCCC'");

    /* Five tiles, which cut 3,1 off: 76 - 5 - 1. */
    play_moves(game, "place_tile 1 3 270; place_figure follower 1 3 W; place_tile 5 1 0; pass;"
                     "place_tile 4 1 0; pass; place_tile 4 2 0; pass; place_tile 3 2 0; pass");
    expect_event(game, "{'type': 'score', 'source': 'keep', 'seat': 0, 'points': 70}");
    expect_scores(game, "72 0");
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("castle features", the_box_holds_what_the_rules_say,
                    only_paths_must_match_and_the_wall_bounds_the_board,
                    a_path_ends_at_a_building_and_its_start_space_counts,
                    a_path_ends_at_the_wall_and_a_fountain_doubles_it,
                    a_path_ends_at_a_square_and_two_fountains_act_as_one,
                    a_tower_is_finished_when_it_cannot_grow, the_keep_marks_the_largest_house,
                    a_tie_pays_nobody, a_strict_majority_takes_all,
                    a_court_pays_three_a_market_at_the_end, a_tied_court_pays_nobody,
                    unfinished_features_pay_nothing, the_larger_keep_earns_the_largest_empty_area);
}
