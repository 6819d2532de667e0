/* The Abbot, the Tower, Abbey & Mayor and the River II: the real bag, `copies`, the view, and farms
 * under other options. Other engines' games, which CI replays, cover their moves and scores. */
#include <string.h>

#include "tests/rules/carcassonne/turns.h"

static struct test_game *start(int seats, const char *options)
{
    return start_game(&carcassonne_ruleset, seats, options);
}

static json_t *full_view(const char *options)
{
    return game_view(lay_out_game(&carcassonne_ruleset, 2, options));
}

START_TEST(a_garden_replaces_one_copy_of_a_tile_that_is_in_the_game)
{
    json_t *view = full_view("{'expansions': ['abbot']}");

    expect_json(view, "{'tiles_left': 71, 'bag': {'E': 4, 'GA01': 1, 'V': 8, 'GA08': 1}}");
    ck_assert(!json_at(view, "bag.GA09") && !json_at(view, "bag.GA17"));
    expect_json(full_view("{'expansions': ['abbot', 'river', 'tower'], 'copies': 3}"),
                "{'bag': {'E': 12, 'GA01': 3, 'RI10': 1, 'GA09': 1, 'GA17': 3, 'TO01': 6},"
                "'supply': [{'abbot': 1, 'floor': 10}, {'abbot': 1}]}");
    expect_setup_refusal(&carcassonne_ruleset, 2, "{'expansions': ['abbot'], 'deck': ['GA17']}",
                         "tile_not_in_game");
}
END_TEST

START_TEST(a_garden_with_a_dragon_waits_for_a_volcano)
{
    for (int seed = 0; seed < 10; seed++) {
        struct test_game *game = lay_out_game(&carcassonne_ruleset, 2,
                                              "{'expansions': ['abbot', 'princess_and_dragon']}");

        seed_game(game, (uint64_t)seed);
        for (settle_game(game); !json_array_size(game_events(game, "move_dragon"));
             play_randomly(game, 1))
            expect_view(game, "{'bag': {'GA15': 1}}");
    }
}
END_TEST

/* Checks the order in which river tiles leave the bag, and returns how many there are. */
static int count_river_draws(const char *options, int seed)
{
    struct test_game *game = lay_out_game(&carcassonne_ruleset, 2, options);
    bool past_the_lake = false;
    int count = 0;

    seed_game(game, (uint64_t)seed);
    for (settle_game(game); !past_the_lake; play_randomly(game, 1)) {
        json_t *draws = game_events(game, "draw");

        for (size_t i = 0; i < json_array_size(draws) && !past_the_lake; i++, count++) {
            const char *id = json_string_value(json_at(json_array_get(draws, i), "tile"));

            ck_assert_int_eq(strcmp(id, "RV01") == 0, count == 0);
            ck_assert_msg(strlen(id) == 4 && strcmp(id, "RI02") != 0, "%s is drawn", id);
            past_the_lake = strcmp(id, "RV02") == 0;
        }
    }
    return count;
}

START_TEST(the_fork_comes_first_and_the_volcano_last)
{
    for (int seed = 0; seed < 4; seed++) {
        ck_assert_int_eq(count_river_draws("{'expansions': ['river_2'], 'copies': 2}", seed), 11);
        ck_assert_int_eq(count_river_draws("{'expansions': ['river', 'river_2', 'abbot']}", seed),
                         21);
    }
    expect_json(json_at(full_view("{'expansions': ['count', 'river_2']}"), "tiles.0"),
                "{'tile': 'RI01', 'x': 2, 'y': -1}");
}
END_TEST

START_TEST(each_branch_of_the_fork_counts_its_own_turn)
{
    struct test_game *game = start(2, "{'expansions': ['river_2'], 'deck': ['RV01', 'RV08', 'B']}");

    /* Entered by its stem, the fork turns left to the north and right to the south. */
    play_moves(game, "place_tile 1 0 270; pass");
    expect_moves(game, "place_tile 1 -1 270; place_tile 1 1 180");
    expect_refusal(game, "place_tile 1 -1 0", "river_u_turn");
}
END_TEST

START_TEST(the_view_shows_towers_and_prisoners)
{
    struct test_game *game = start(2, "{'expansions': ['tower'], 'deck': ['U', 'TO02', 'B']}");

    play_moves(game, "place_tile 1 0 0; place_figure follower 1 0 E; place_tile 1 1 0");
    expect_view(game, "{'towers': [{'x': 1, 'y': 1, 'floors': 0}], 'prisoners': []}");
    play_moves(game, "place_floor 1 1");
    reload_game(game);
    play_moves(game, "capture 1 0 E");
    expect_view(game, "{'towers': [{'floors': 1}], 'figures': [],"
                      "'prisoners': [{'captor': 1, 'seat': 0, 'figure': 'follower'}],"
                      "'supply': [{'follower': 6, 'floor': 10}, {'follower': 7, 'floor': 9}]}");
    expect_json(json_at(game_view(start(6, "{'expansions': ['tower']}")), "supply.5"),
                "{'floor': 5}");
    ck_assert(!json_at(full_view(NULL), "towers") && !json_at(full_view(NULL), "supply.0.abbey"));
}
END_TEST

/* Seat 0 farms beside a complete city, and seat 1 then has a corner for its barn. */
static struct test_game *before_a_barn(const char *more_options)
{
    char options[200];
    struct text text = text_in(options, sizeof options);

    text_add(&text, "{'expansions': ['abbey_and_mayor'], 'deck': ['E', 'B', 'B', 'B']%s}",
             more_options);

    struct test_game *game = start(2, options);
    play_moves(game, "place_tile 0 -1 180");
    play_moves(game, strstr(more_options, "none") ? "pass" : "place_figure follower 0 -1 NNW");
    play_moves(game, "place_tile 1 -1 0; pass; place_tile 0 -2 0; pass; place_tile 1 -2 0");
    return game;
}

START_TEST(a_barn_pays_by_field_whatever_farms_says)
{
    static const char *const variants[][2] = {
        {"", "3 4"},
        {", 'preset': 'first_edition'", "4 5"},
        {", 'farms': 'once_per_city', 'field_points': 7", "7 8"},
    };

    for (size_t i = 0; i < sizeof variants / sizeof *variants; i++) {
        struct test_game *game = before_a_barn(variants[i][0]);

        play_moves(game, "place_figure barn 1 -2 NNW");
        expect_over(game);
        expect_scores(game, variants[i][1]);
        expect_view(game, "{'figures': [{'figure': 'barn', 'x': 1, 'y': -2, 'corner': 'SW'}]}");
    }
    expect_refusal(before_a_barn(", 'farms': 'none'"), "place_figure barn 1 -2 NNW", "no_farms");
}
END_TEST

/* A city of two tiles lies between the herd's field and another, and a follower stands on one. */
static void expect_herd_pays(const char *farms, bool on_herds_field, const char *scores)
{
    char options[200];
    struct text text = text_in(options, sizeof options);

    text_add(&text, "{'expansions': ['river_2'], 'farms': '%s', 'deck': ['RV10', 'E', 'E']}",
             farms);

    struct test_game *game = start(2, options);
    play_moves(game, "place_tile 1 0 0");
    play_moves(game, on_herds_field ? "place_figure follower 1 0 SSE" : "pass");
    play_moves(game, "place_tile 1 1 180; pass; place_tile 1 2 0");
    play_moves(game, on_herds_field ? "pass" : "place_figure follower 1 2 SSE");
    expect_scores(game, scores);
}

START_TEST(the_herd_counts_by_city_from_any_field_that_borders_it)
{
    expect_herd_pays("by_field", true, "4 0");
    expect_herd_pays("once_per_city", true, "4 0");
    expect_herd_pays("by_city", true, "4 0");
    expect_herd_pays("by_field", false, "3 0");
    expect_herd_pays("once_per_city", false, "3 0");
    expect_herd_pays("by_city", false, "4 0");
}
END_TEST

START_TEST(a_mayor_without_a_pennant_is_not_paid)
{
    struct test_game *game = start(2, "{'expansions': ['abbey_and_mayor'], 'deck': ['E', 'B']}");

    play_moves(game, "place_tile 0 -1 180; place_figure mayor 0 -1 S");
    expect_scores(game, "0 0");
    expect_view(game, "{'figures': [], 'supply': [{'mayor': 1}, {'mayor': 1}]}");
}
END_TEST

START_TEST(an_abbey_is_in_no_bag_or_deck_and_too_many_tiles_are_refused)
{
    expect_json(full_view("{'expansions': ['abbey_and_mayor'], 'copies': 2}"),
                "{'tiles_left': 167, 'supply': [{'abbey': 1}, {'abbey': 1}]}");
    expect_setup_refusal(&carcassonne_ruleset, 2,
                         "{'expansions': ['abbey_and_mayor'], 'deck': ['AM13']}",
                         "tile_not_in_game");
    expect_setup_refusal(&carcassonne_ruleset, 2,
                         "{'copies': 100, 'expansions': ['inns_and_cathedrals', 'tower',"
                         "'traders_and_builders', 'princess_and_dragon', 'abbey_and_mayor']}",
                         "game_too_large");
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "carcassonne later expansions", a_garden_replaces_one_copy_of_a_tile_that_is_in_the_game,
        a_garden_with_a_dragon_waits_for_a_volcano, the_fork_comes_first_and_the_volcano_last,
        each_branch_of_the_fork_counts_its_own_turn, the_view_shows_towers_and_prisoners,
        a_barn_pays_by_field_whatever_farms_says,
        the_herd_counts_by_city_from_any_field_that_borders_it,
        a_mayor_without_a_pennant_is_not_paid,
        an_abbey_is_in_no_bag_or_deck_and_too_many_tiles_are_refused);
}
