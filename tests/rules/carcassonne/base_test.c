/* The base game: laying tiles, claiming features, and what each pays. */
#include "tests/rules/carcassonne/turns.h"

START_TEST(the_game_opens_with_one_tile_and_71_in_the_bag)
{
    struct test_game *game = lay_out_game(&carcassonne_ruleset, 3, NULL);

    expect_view(game, "{'tiles': [{'tile': 'D', 'x': 0, 'y': 0, 'rotation': 0}], 'tiles_left': 71,"
                      "'bag': {'A': 2, 'D': 3, 'V': 9, 'X': 1}, 'figures': [],"
                      "'supply': [{'follower': 7}, {'follower': 7}, {'follower': 7}]}");
    settle_game(game);
    expect_turn(game, 0, "tile");
    expect_view(game, "{'tiles_left': 70}");
    expect_setup_refusal(&carcassonne_ruleset, 1, NULL, "wrong_seat_count");
    expect_setup_refusal(&carcassonne_ruleset, 7, NULL, "wrong_seat_count");
}
END_TEST

START_TEST(rotations_that_lie_alike_are_listed_once_and_all_accepted)
{
    struct test_game *game = deal("", "U");

    expect_moves(game, "place_tile 1 0 0; place_tile -1 0 0; place_tile 0 1 0");
    play_moves(game, "place_tile 1 0 180");
    expect_view(game, "{'tiles': [{}, {'tile': 'U', 'rotation': 180}]}");
    expect_moves(deal("", "X"), "place_tile 1 0 0; place_tile -1 0 0");
    expect_moves(deal("", "E"),
                 "place_tile 0 -1 180; place_tile 0 1 90; place_tile 0 1 180; place_tile 0 1 270");
}
END_TEST

START_TEST(a_tile_is_refused_with_what_is_wrong_where)
{
    struct test_game *game = deal("", "U");

    expect_refusal(game, "place_tile 0 0 0", "square_taken");
    expect_refusal(game, "place_tile 1 1 0", "not_adjacent");
    expect_refusal(game, "place_tile -16383 16383 0", "not_adjacent");
    expect_refusal(game, "pass", "wrong_phase");
    expect_refusal(game, "place_tile 1 0 90", "edge_mismatch");
    ck_assert_str_eq(game->refusal.detail, "U turned 90 has a field on its west edge, but the tile "
                                           "at 0,0 has a road there.");
}
END_TEST

START_TEST(a_figure_needs_a_free_feature_of_the_new_tile)
{
    struct test_game *game = deal("", "U U");

    take_turns(game, "1 0 0 follower W");
    play_moves(game, "place_tile -1 0 0");
    expect_moves(game, "place_figure follower -1 0 NNW; place_figure follower -1 0 ESE; pass");
    expect_refusal(game, "place_figure follower -1 0 E", "feature_occupied");
    expect_refusal(game, "place_figure follower 0 0 N", "not_the_new_tile");
    expect_refusal(game, "place_figure follower -1 0 C", "no_such_spot");
    expect_refusal(game, "place_figure follower 5 5 N", "no_tile");
    expect_refusal(game, "place_figure pig -1 0 NNW", "figure_not_in_game");
    expect_refusal(game, "move_fairy 1 0 E", "expansion_not_in_game");
    expect_refusal(game, "remove_knight 1 0 E", "expansion_not_in_game");
    expect_refusal(game, "place_tile 2 0 0", "wrong_phase");
}
END_TEST

START_TEST(any_spot_of_a_segment_is_taken_and_its_first_is_shown)
{
    struct test_game *game = deal("", "E B");

    take_turns(game, "0 -1 180 follower WSW");
    expect_view(game, "{'figures': [{'seat': 0, 'x': 0, 'y': -1, 'spot': 'NNW', 'segment': 1}]}");
}
END_TEST

START_TEST(a_follower_comes_home_only_after_the_figure_phase)
{
    struct test_game *game = deal("'followers': 1", "W B W B");

    take_turns(game, "1 0 0 follower W; 0 1 0");
    play_moves(game, "place_tile -1 0 0");
    expect_moves(game, "pass");
    expect_refusal(game, "place_figure follower -1 0 S", "supply_empty");
    play_moves(game, "pass");
    expect_event(game, "{'type': 'return_figure', 'seat': 0, 'cause': 'scored'}");
    expect_view(game, "{'figures': [], 'supply': [{'follower': 1}, {'follower': 1}]}");
    expect_scores(game, "3 0");
}
END_TEST

START_TEST(a_road_that_returns_to_its_crossing_counts_it_once)
{
    struct test_game *game = deal("", "W V V V B");

    take_turns(game, "1 0 0 follower E; 2 0 0; 2 1 90; 1 1 180");
    expect_scores(game, "4 0");
}
END_TEST

START_TEST(seats_tied_for_a_feature_are_each_paid_in_full)
{
    struct test_game *game = deal("", RING_DECK("U"));

    take_turns(game, RING_TURNS("follower"));
    expect_scores(game, "8 8");
    expect_ranks(game, "1 1");
}
END_TEST

START_TEST(a_city_pays_2_a_tile_and_pennant_and_says_so)
{
    struct test_game *game = deal("", "F E B");

    take_turns(game, "0 -1 90 follower N; 0 -2 180");
    expect_event(game, "{'type': 'score', 'seat': 0, 'points': 8, 'feature': 'city',"
                       "'complete': true, 'tiles': [{}, {}, {}],"
                       "'holders': [{'seat': 0, 'followers': 1, 'majority': true}],"
                       "'causes': [{'cause': 'tile', 'count': 3, 'points': 6},"
                       "           {'cause': 'pennant', 'count': 1, 'points': 2}]}");
    expect_scores(game, "8 0");
}
END_TEST

START_TEST(a_cloister_pays_9_when_its_corners_are_filled_too)
{
    struct test_game *game = deal("", "B U U B B B B B E");

    take_turns(game, "0 1 0 follower C; 1 0 0; -1 0 0; 1 1 0; -1 1 0; 0 2 0; 1 2 0");
    expect_scores(game, "0 0");
    take_turns(game, "-1 2 0");
    expect_scores(game, "9 0");
}
END_TEST

START_TEST(a_cloister_in_a_hole_pays_at_once)
{
    struct test_game *game = deal("", "U U B B B B B B E");

    take_turns(game, "1 0 0; -1 0 0; 1 1 0; -1 1 0; 1 2 0; 0 2 0; -1 2 0; 0 1 0 follower C");
    expect_scores(game, "0 9");
}
END_TEST

START_TEST(unfinished_features_pay_1_a_tile_at_the_end)
{
    struct test_game *game = deal_to(3, "", "F U B");
    int scores[3];

    take_turns(game, "0 -1 90 follower N; 1 0 0 follower E");
    carcassonne_ruleset.scores_if_ended(game->state, ALL_SEATS, scores);
    ck_assert_mem_eq(scores, ((int[]){3, 2, 0}), sizeof scores);
    take_turns(game, "0 1 0 follower C");
    expect_over(game);
    expect_scores(game, "3 2 3");
    expect_ranks(game, "1 3 1");
}
END_TEST

START_TEST(a_field_pays_once_for_each_complete_city)
{
    struct test_game *game = deal("", "H E U B B");

    /* The field comes round both sides of one city, to a second. */
    take_turns(game, "0 -1 0 follower ENE; 0 -2 180; 1 0 0; 1 -1 0; 1 -2 0");
    expect_scores(game, "6 0");

    game = deal("", "H");
    take_turns(game, "0 -1 0 follower ENE");
    expect_scores(game, "3 0");
}
END_TEST

START_TEST(a_tile_that_fits_nowhere_is_discarded_in_the_open)
{
    struct test_game *game = deal("", "E C B C");

    take_turns(game, "0 -1 180");
    expect_event(game, "{'type': 'discard', 'seat': 1, 'tile': 'C'}");
    expect_turn(game, 1, "tile");
    expect_view(game, "{'drawn': 'B', 'discarded': ['C']}");
    take_turns(game, "0 1 0");
    expect_view(game, "{'drawn': null, 'discarded': ['C', 'C']}");
    expect_over(game);
}
END_TEST

START_TEST(features_show_their_holders_and_present_worth)
{
    struct test_game *game = deal("", "F B");

    take_turns(game, "0 -1 90 follower N");
    expect_json(json_array_get(game_features(game), 0),
                "{'type': 'city', 'complete': false, 'tiles': 2, 'worth': 3,"
                "'holders': [{'seat': 0, 'followers': 1}]}");
    ck_assert_uint_eq(json_array_size(game_features(game)), 6);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "carcassonne base", the_game_opens_with_one_tile_and_71_in_the_bag,
        rotations_that_lie_alike_are_listed_once_and_all_accepted,
        a_tile_is_refused_with_what_is_wrong_where, a_figure_needs_a_free_feature_of_the_new_tile,
        any_spot_of_a_segment_is_taken_and_its_first_is_shown,
        a_follower_comes_home_only_after_the_figure_phase,
        a_road_that_returns_to_its_crossing_counts_it_once,
        seats_tied_for_a_feature_are_each_paid_in_full,
        a_city_pays_2_a_tile_and_pennant_and_says_so,
        a_cloister_pays_9_when_its_corners_are_filled_too, a_cloister_in_a_hole_pays_at_once,
        unfinished_features_pay_1_a_tile_at_the_end, a_field_pays_once_for_each_complete_city,
        a_tile_that_fits_nowhere_is_discarded_in_the_open,
        features_show_their_holders_and_present_worth);
}
