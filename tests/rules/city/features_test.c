/* The City's tiles, and what streets, markets and residential areas pay. */
#include "rules/city/tiles.h"
#include "tests/rules/city/city_game.h"

static struct test_game *early(const char *tiles)
{
    return city_with(2, 0, tiles, IN_FIRST_STACK);
}

static struct test_game *ending(const char *tiles)
{
    return city_with(2, 0, tiles, LAST_TILE);
}

static int count_in_box(const struct mark *mark)
{
    int count = 0;

    for (const struct tile *tile = city_tiles.tiles; tile < city_tiles.tiles + city_tiles.count;
         tile++)
        for (int i = 0; i < tile_segment_count(tile); i++)
            count += tile->count * segment_count_mark(&tile->segments[i], mark);
    return count;
}

START_TEST(the_box_holds_what_the_rules_say)
{
    ck_assert_int_eq(count_in_box(&city_public_building), 32);
    ck_assert_int_eq(count_in_box(&city_historic_building), 7);
    expect_view(start_game(&city_ruleset, 2, NULL),
                "{'tiles': [], 'stacks': [29, 25, 20], 'walls_left': 70, 'gap': null, "
                "'supply': [{'follower': 7, 'tower': 6}, {}]}");
    expect_view(start_game(&city_ruleset, 3, NULL), "{'supply': [{'tower': 4}, {}, {}]}");
    expect_view(start_game(&city_ruleset, 4, NULL), "{'supply': [{'tower': 3}, {}, {}, {}]}");
}
END_TEST

START_TEST(the_first_tile_goes_in_the_middle_and_only_streets_must_match)
{
    struct test_game *game = early("'RSRS', 'FRRR'");

    expect_moves(game,
                 "place_tile 0 0 0; place_tile 0 0 90; place_tile 0 0 180; place_tile 0 0 270");
    expect_refusal(game, "place_tile 1 0 0", "not_adjacent");
    play_moves(game, "place_tile 0 0 0; pass");
    expect_refusal(game, "place_tile 1 0 0", "edge_mismatch");
    ck_assert_uint_eq(json_array_size(game_moves(game)), 8);
}
END_TEST

START_TEST(a_street_pays_one_a_tile_up_to_three_and_two_from_four)
{
    struct test_game *game = early("'RSSS', 'RSRS', 'RSSS'");

    play_moves(game, "place_tile 0 0 0; place_figure follower 0 0 E; place_tile 1 0 0; pass;"
                     "place_tile 2 0 0; pass");
    expect_scores(game, "3 0");
    expect_turn(game, 1, "tile");

    /* Both seats hold this one, and both are paid in full. */
    game = early("'RRSR_H', 'RRSR_H', 'RRSS', 'RRSS'");
    play_moves(game, "place_tile 0 0 0; place_figure follower 0 0 S;"
                     "place_tile 1 0 0; place_figure follower 1 0 S;"
                     "place_tile 0 1 180; pass; place_tile 1 1 90; pass");
    expect_scores(game, "8 8");
    expect_view(game, "{'figures': []}");
}
END_TEST

static struct test_game *with_market_of_three(const char *tiles)
{
    struct test_game *game = early(tiles);

    play_moves(game, "place_tile 0 0 90; place_figure follower 0 0 E; place_tile 1 0 90; pass;"
                     "place_tile 2 0 270; pass");
    return game;
}

START_TEST(a_market_pays_tiles_times_kinds)
{
    expect_scores(with_market_of_three("'FRRR', 'FRFR', 'FRRR'"), "3 0");
    expect_scores(with_market_of_three("'FRRR', 'GRGR', 'FRRR'"), "6 0");
    expect_event(with_market_of_three("'FRRR', 'GRGR', 'LRRR'"),
                 "{'source': 'market', 'points': 9, 'causes': [{'cause': 'tile', 'count': 3}, "
                 "{'cause': 'further_kind', 'count': 2, 'points': 6}]}");
    expect_scores(with_market_of_three("'FRRR', 'GRGR', 'RRRR_H'"), "4 0"); /* cut short */
}
END_TEST

START_TEST(no_follower_goes_on_what_the_tile_finishes)
{
    struct test_game *game = early("'FSSS', 'GSSS', 'RSSS'");

    play_moves(game, "place_tile 0 0 0; pass; place_tile 0 -1 180");
    expect_refusal(game, "place_figure follower 0 -1 S", "feature_complete");
    play_moves(game, "pass; place_tile 1 0 0");
    expect_refusal(game, "place_figure follower 1 0 W", "feature_complete");
    ck_assert(game_lists(game, "place_figure follower 1 0 E"));
}
END_TEST

START_TEST(a_residential_area_pays_two_for_each_market_that_it_touches)
{
    struct test_game *game = ending("'FRGR', 'LRRR'");

    /* Two on its tile, and one across an edge. */
    play_moves(game, "place_tile 0 0 0; place_figure follower 0 0 ENE; place_tile 1 0 270; pass");
    expect_scores(game, "6 0");

    /* One market, touched on two tiles. */
    game = ending("'FRRR', 'FRRR', 'RRRR_H', 'RRRR_H'");
    play_moves(game, "place_tile 0 0 90; place_figure follower 0 0 NNW; place_tile 1 0 270; pass;"
                     "place_tile 0 -1 0; pass; place_tile 1 -1 0; pass");
    expect_scores(game, "2 0");

    /* A street lies between. */
    game = ending("'FSRS'");
    play_moves(game, "place_tile 0 0 0; place_figure follower 0 0 SSE");
    expect_scores(game, "0 0");
}
END_TEST

START_TEST(closing_the_ring_finishes_what_reaches_it)
{
    struct test_game *game = ending("'FSRS', 'RSRS'");

    play_moves(game, "place_tile 0 0 0; place_figure follower 0 0 N;"
                     "place_tile 1 0 0; place_figure follower 1 0 E");
    expect_event(game, "{'type': 'close_ring', 'cause': 'last_tile', 'walls': 6}");
    expect_event(game, "{'source': 'street', 'complete': true}");
    expect_scores(game, "1 2");
}
END_TEST

/* Closing the ring is worked out ahead for the scores, and then done on the board. */
START_TEST(the_final_scores_agree_with_the_closed_board)
{
    for (int seed = 0; seed < 20; seed++) {
        struct test_game *game = start_game(&city_ruleset, 2 + seed % 3, NULL);
        json_t *event, *feature, *holder;
        size_t i, j;
        int unpaid = 0;
        bool is_final = false;

        seed_game(game, (uint64_t)seed);
        while (city_ruleset.to_act(game->state) != NOBODY)
            play_randomly(game, 1);

        json_t *features = game_features(game);
        json_array_foreach(features, i, feature)
            json_array_foreach(json_at(feature, "holders"), j, holder) unpaid +=
            json_is_true(json_at(holder, "majority")) * integer_at(feature, "worth");
        json_array_foreach(game->events, i, event)
        {
            is_final |= json_fits(event, json_of("{'type': 'final_scoring'}"));
            unpaid -= is_final && json_at(event, "feature") ? integer_at(event, "points") : 0;
        }
        ck_assert(is_final);
        ck_assert_int_eq(unpaid, 0);
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("city features", the_box_holds_what_the_rules_say,
                    the_first_tile_goes_in_the_middle_and_only_streets_must_match,
                    a_street_pays_one_a_tile_up_to_three_and_two_from_four,
                    a_market_pays_tiles_times_kinds, no_follower_goes_on_what_the_tile_finishes,
                    a_residential_area_pays_two_for_each_market_that_it_touches,
                    closing_the_ring_finishes_what_reaches_it,
                    the_final_scores_agree_with_the_closed_board);
}
