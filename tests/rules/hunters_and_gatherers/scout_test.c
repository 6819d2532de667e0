/* The Scout's five tiles, with values worked out from their rules. */
#include "rules/hunters_and_gatherers/hunters_and_gatherers.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

enum { SCOUT, DUG_OUT, HUNTER, AGRICULTURE, SHAMAN, SPECIALS };

#define OPTIONS(deck)                                                                              \
    "{'expansions': ['king_and_scout'], 'bonus_deck': ['HG85'], 'deck': [" deck "]}"

/* Two seats are dealt these four in turn. */
#define GAME(deck, ...) dealt_game(OPTIONS(deck), (const int[]){__VA_ARGS__})

static struct test_game *dealt_game(const char *options, const int specials[4])
{
    struct test_game *game = lay_out_game(&hunters_and_gatherers_ruleset, 2, options);

    for (int i = 0; i < 4; i++) {
        int place = specials[i];

        for (int earlier = 0; earlier < i; earlier++)
            place -= specials[earlier] < specials[i];
        rig_roll(game, (uint32_t)(SPECIALS - i), (uint32_t)place);
    }
    settle_game(game);
    return game;
}

START_TEST(two_seats_get_two_tiles_and_more_seats_one)
{
    struct test_game *game = GAME("'HG61'", SCOUT, DUG_OUT, SHAMAN, HUNTER);

    expect_view(game, "{'drawn': null, 'special_tiles': [{'tiles': ['SC01', 'SC05']}, {'tiles': "
                      "['SC02', 'SC03']}]}");
    expect_turn(game, 0, "start");
    expect_moves(game, "use_tile SC01; pass");
    expect_refusal(game, "use_tile SC02", "not_in_hand");

    for (int seats = 3; seats <= 5; seats++) {
        game = start_game(&hunters_and_gatherers_ruleset, seats, OPTIONS("'HG61'"));
        ck_assert_int_eq(json_array_size(game_events(game, "deal")), seats);
        for (int seat = 0; seat < seats; seat++)
            ck_assert_int_eq(integer_at(json_array_get(game_events(game, "deal"), seat), "seat"),
                             seat);
    }
}
END_TEST

START_TEST(special_tiles_do_not_put_off_the_end)
{
    struct test_game *game = GAME("'HG61'", SCOUT, DUG_OUT, SHAMAN, HUNTER);

    play_moves(game, "pass; place_tile 0 -1 0; pass");
    expect_over(game);
}
END_TEST

START_TEST(a_special_tile_needs_a_place_and_a_figure)
{
    struct test_game *game =
        GAME("'HG61', 'HG35', 'HG37', 'HG62'", SCOUT, DUG_OUT, HUNTER, AGRICULTURE);

    /* The forest is closed, and every meadow is held. */
    play_moves(game,
               "pass; place_tile 0 -1 0; place_figure follower 0 -1 NNW;"
               "pass; place_tile 1 0 180; place_figure follower 1 0 NNW;"
               "pass; place_tile 0 1 0; place_figure follower 0 1 SSE; place_tile 1 1 0; pass");
    expect_moves(game, "use_tile SC02; pass");
    expect_refusal(game, "use_tile SC04", "fits_nowhere");

    game = GAME("'HG68', 'HG68', 'HG68', 'HG68', 'HG68', 'HG68', 'HG68'", AGRICULTURE, DUG_OUT,
                SCOUT, HUNTER);
    play_moves(game,
               "pass; place_tile 0 -1 90; place_figure hut 0 -1 W; pass; place_tile -1 0 270; pass;"
               "pass; place_tile 0 -2 90; place_figure hut 0 -2 W; pass; place_tile 0 -3 90; pass;"
               "pass; place_tile 0 -4 90; place_figure hut 0 -4 W; pass; place_tile 0 -5 90; pass");
    expect_refusal(game, "use_tile SC04", "supply_empty");
}
END_TEST

START_TEST(the_scout_refuses_one_tile_a_turn)
{
    struct test_game *game =
        GAME("'HG61', 'HG62', 'HG35', 'HG36'", SCOUT, DUG_OUT, AGRICULTURE, HUNTER);

    play_moves(game, "use_tile SC01");
    expect_refusal(game, "refuse_tile", "no_scout");
    play_moves(game, "place_tile 0 -1 0");
    expect_view(game,
                "{'figures': [{'seat': 0, 'figure': 'follower', 'spot': 'C'}], 'tiles_left': 4}");
    expect_turn(game, 1, "start");
    play_moves(game, "pass");
    expect_refusal(game, "refuse_tile", "no_scout");
    play_moves(game, "place_tile 1 -1 0; pass; pass; refuse_tile");
    reload_game(game);
    expect_view(game, "{'drawn': 'HG35', 'set_aside': 'HG62'}");
    expect_refusal(game, "refuse_tile", "already_refused");
    play_moves(game, "place_tile 2 -1 0; pass; pass");
    expect_turn(game, 1, "tile");
    expect_view(game, "{'drawn': 'HG62', 'set_aside': null, 'tiles_left': 1}");
    play_moves(game, "place_tile -1 -1 0; pass; pass");
    expect_refusal(game, "refuse_tile", "bag_empty");
}
END_TEST

START_TEST(the_scout_takes_a_tile_back_if_no_other_fits)
{
    struct test_game *game = GAME("'HG68', 'HG61', 'HG13'", SCOUT, DUG_OUT, AGRICULTURE, HUNTER);

    play_moves(
        game,
        "use_tile SC01; place_tile 0 -1 0; pass; place_tile -1 0 270; pass; pass; refuse_tile");
    expect_turn(game, 0, "tile");
    expect_view(game, "{'drawn': 'HG61', 'discarded': ['HG13']}");
}
END_TEST

START_TEST(the_dug_out_earns_the_fullest_lake_for_each_river_that_pays)
{
    struct test_game *game =
        GAME("'HG01', 'HG03', 'HG68', 'HG68', 'HG68'", DUG_OUT, SCOUT, AGRICULTURE, HUNTER);

    play_moves(game, "use_tile SC02; place_tile -1 0 0");
    expect_scores(game, "0 0");
    play_moves(game, "pass; place_tile -2 0 0; place_figure follower -2 0 E");
    expect_event(game, "{'type': 'score', 'source': 'dug_out', 'seat': 0, 'points': 3}");
    expect_scores(game, "3 6");

    /* Its follower is no hut. A river of another system earns it nothing. */
    play_moves(game, "pass; place_tile -3 0 0; place_figure hut -3 0 I1; pass; place_tile 0 -1 90; "
                     "place_figure follower 0 -1 W;"
                     "pass; place_tile -1 -1 270; pass");
    expect_scores(game, "3 8");
    expect_view(game, "{'figures': [{'x': -1, 'spot': 'I1'}, {'figure': 'hut'}]}");
}
END_TEST

START_TEST(the_hunter_hunts_both_banks)
{
    struct test_game *game = GAME("'HG62'", HUNTER, SCOUT, AGRICULTURE, DUG_OUT);

    play_moves(game, "use_tile SC03; place_tile -1 0 0; pass; place_tile -1 1 0");
    expect_refusal(game, "place_figure follower -1 1 NNW", "feature_occupied");
    play_moves(game, "pass");
    expect_scores(game, "3 0");

    /* It may join a meadow that is held. */
    game = GAME("'HG61', 'HG62'", SCOUT, HUNTER, AGRICULTURE, DUG_OUT);
    play_moves(game, "pass; place_tile 0 -1 0; place_figure follower 0 -1 NNW; use_tile SC03; "
                     "place_tile -1 0 0; pass; place_tile -1 1 0; pass");
    expect_scores(game, "6 6");
}
END_TEST

START_TEST(agriculture_hunts_and_earns_1_a_tile)
{
    struct test_game *game = GAME("'HG61'", AGRICULTURE, SCOUT, HUNTER, DUG_OUT);

    play_moves(game, "use_tile SC04; place_tile 0 -1 0; pass; place_tile 1 -1 0");
    expect_view(game, "{'supply': [{'follower': 5, 'hut': 2}, {'hut': 3}]}");
    expect_refusal(game, "place_figure follower 1 -1 NNW", "feature_occupied");
    play_moves(game, "pass");
    expect_event(game, "{'type': 'score', 'source': 'agriculture', 'points': 3}");
    expect_scores(game, "8 0");
}
END_TEST

START_TEST(agriculture_needs_a_free_meadow)
{
    struct test_game *game = GAME("'HG61', 'HG62'", SCOUT, AGRICULTURE, HUNTER, DUG_OUT);

    play_moves(game, "pass; place_tile 0 -1 0; place_figure follower 0 -1 NNW; use_tile SC04");
    expect_moves(game, "place_tile 1 0 270; place_tile 0 1 0");
    expect_refusal(game, "place_tile 0 -2 0", "feature_occupied");
}
END_TEST

START_TEST(the_shaman_calls_once_a_turn_and_frees_no_bound_follower)
{
    struct test_game *game =
        GAME("'HG61', 'HG62', 'HG62', 'HG35', 'HG62', 'HG37'", SHAMAN, DUG_OUT, SCOUT, HUNTER);

    play_moves(game, "use_tile SC01; place_tile 0 -1 0; pass; place_tile -1 -1 0; pass;"
                     "place_tile -2 -1 0; place_figure follower -2 -1 NNW; pass; place_tile -3 -1 "
                     "0; pass; place_tile 1 0 180");
    expect_turn(game, 0, "recall");
    expect_moves(game, "recall -2 -1 NNW; pass");
    expect_refusal(game, "recall 0 -1 C", "follower_bound");
    play_moves(game, "pass; place_figure follower 1 0 NNW; pass; place_tile -4 -1 0; pass; "
                     "place_tile 0 1 0; recall -2 -1 NNW; pass");
    reload_game(game);
    expect_view(game, "{'drawn': 'HG85'}");
    expect_refusal(game, "refuse_tile", "not_a_land_tile");
    play_moves(game, "place_tile 1 1 0");
    expect_turn(game, 0, "figure");
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("the scout", two_seats_get_two_tiles_and_more_seats_one,
                    special_tiles_do_not_put_off_the_end, a_special_tile_needs_a_place_and_a_figure,
                    the_scout_refuses_one_tile_a_turn, the_scout_takes_a_tile_back_if_no_other_fits,
                    the_dug_out_earns_the_fullest_lake_for_each_river_that_pays,
                    the_hunter_hunts_both_banks, agriculture_hunts_and_earns_1_a_tile,
                    agriculture_needs_a_free_meadow,
                    the_shaman_calls_once_a_turn_and_frees_no_bound_follower);
}
