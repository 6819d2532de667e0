/* Presets, house rules, and the size of the bag. */
#include "rules/tiles/table.h"
#include "tests/rules/carcassonne/turns.h"

#define WITH_PIGS "'expansions': ['traders_and_builders', 'inns_and_cathedrals', 'cathars'], "

struct outcome {
    const char *options, *scores;
};

#define COUNT(array) (sizeof(array) / sizeof *(array))

START_TEST(a_preset_sets_defaults_that_an_option_overrides)
{
    static const char *const cases[][2] = {
        {"{}", "{'preset': 'current', 'farms': 'by_field', 'field_points': 3, 'road_points': 1,"
               "'two_tile_city': 4, 'princess': 'must', 'dragon_moves': 'before_scoring',"
               "'escape_from': 'siege_tile', 'final_redeploy': 'any_quarter', 'followers': 7,"
               "'copies': 1, 'show_bag': true, 'deck': null, 'expansions': []}"},
        {"{'preset': 'first_edition'}",
         "{'farms': 'by_city', 'field_points': 4, 'road_points': 1, 'two_tile_city': 2}"},
        {"{'preset': 'second_edition'}",
         "{'farms': 'once_per_city', 'field_points': 3, 'road_points': 1, 'two_tile_city': 2}"},
        {"{'preset': 'kitchen_table'}",
         "{'farms': 'by_field', 'field_points': 4, 'road_points': 2, 'two_tile_city': 4}"},
        {"{'preset': 'first_edition', 'field_points': 3, 'farms': 'by_field'}",
         "{'farms': 'by_field', 'field_points': 3, 'two_tile_city': 2}"},
    };

    for (size_t i = 0; i < COUNT(cases); i++)
        expect_json(game_options(start_game(&carcassonne_ruleset, 2, cases[i][0])), cases[i][1]);
}
END_TEST

static void expect_outcomes(const struct outcome *outcomes, size_t count, const char *deck,
                            const char *turns)
{
    for (size_t i = 0; i < count; i++) {
        struct test_game *game = deal(outcomes[i].options, deck);

        take_turns(game, turns);
        expect_scores(game, outcomes[i].scores);
    }
}

/* One complete city with three farmers in three fields: two of seat 0, and one of seat 1. */
#define THREE_FARMERS(second) "0 -1 90 follower ENE; 0 -2 180 " second " NNW; 1 0 0 follower NNW; "

START_TEST(the_three_ways_of_farming_differ)
{
    static const struct outcome outcomes[] = {
        {"", "6 3"},
        {"'farms': 'by_city'", "3 0"},
        {"'farms': 'once_per_city'", "3 3"},
        {"'preset': 'first_edition'", "4 0"},
        {"'preset': 'second_edition'", "3 3"},
        {"'preset': 'kitchen_table'", "8 4"},
        {"'field_points': 1", "2 1"},
        {"'field_points': 10", "20 10"},
    };

    expect_outcomes(outcomes, COUNT(outcomes), "G E U", THREE_FARMERS("follower"));
}
END_TEST

START_TEST(a_pig_adds_1_before_a_siege_doubles)
{
    static const struct outcome plain[] = {
        {WITH_PIGS "'farms': 'by_field'", "7 3"},
        {WITH_PIGS "'farms': 'by_city'", "4 0"},
        {WITH_PIGS "'farms': 'once_per_city'", "4 3"},
    };
    static const struct outcome besieged[] = {
        {WITH_PIGS "'field_points': 5", "22 10"},
        {WITH_PIGS "'preset': 'first_edition'", "10 0"},
        {WITH_PIGS "'preset': 'second_edition'", "8 6"},
    };
    const char *turns = THREE_FARMERS("follower") "0 1 0; 2 0 0 pig NNW";

    expect_outcomes(plain, COUNT(plain), "G E U B U", turns);
    expect_outcomes(besieged, COUNT(besieged), "G CA01 U B U", turns);
}
END_TEST

START_TEST(a_pig_in_an_outnumbered_field_counts_only_by_city)
{
    static const struct outcome outcomes[] = {
        {WITH_PIGS "'farms': 'by_field'", "3 3"},
        {WITH_PIGS "'farms': 'once_per_city'", "3 3"},
        {WITH_PIGS "'farms': 'by_city'", "4 3"},
    };

    /* Two cloisters and a road join the pig's field to the big follower's. */
    expect_outcomes(outcomes, COUNT(outcomes), "G E U B U B U",
                    THREE_FARMERS("big_follower") "-1 -2 0; 2 0 0 pig NNW; -1 -1 0; -1 0 0");
}
END_TEST

START_TEST(an_unfinished_city_feeds_no_farmer)
{
    static const struct outcome outcomes[] = {
        {"", "0 0"},
        {"'farms': 'by_city'", "0 0"},
        {"'farms': 'once_per_city'", "0 0"},
    };

    expect_outcomes(outcomes, COUNT(outcomes), "G", "0 -1 90 follower ENE");
}
END_TEST

START_TEST(without_farms_no_figure_goes_on_a_field)
{
    struct test_game *game = deal("'farms': 'none'", "U");

    play_moves(game, "place_tile 1 0 0");
    expect_moves(game, "place_figure follower 1 0 E; pass");
    expect_refusal(game, "place_figure follower 1 0 NNW", "no_farms");
}
END_TEST

START_TEST(road_points_count_only_for_a_complete_road)
{
    const struct outcome plain = {"'road_points': 2", "16 16"};
    const struct outcome with_inn = {WITH_PIGS "'road_points': 2", "32 32"};
    const struct outcome unfinished = {"'road_points': 2", "2 0"};

    expect_outcomes(&plain, 1, RING_DECK("U"), RING_TURNS("follower"));
    expect_outcomes(&with_inn, 1, RING_DECK("IC15"), RING_TURNS("follower"));
    expect_outcomes(&unfinished, 1, "U", "1 0 0 follower E");
}
END_TEST

START_TEST(the_old_rule_halves_only_a_city_of_two_tiles)
{
    static const struct outcome plain[] = {{"", "4 0"}, {"'two_tile_city': 2", "2 0"}};
    static const struct outcome besieged[] = {{WITH_PIGS "'two_tile_city': 4", "2 0"},
                                              {WITH_PIGS "'two_tile_city': 2", "2 0"}};
    const struct outcome larger = {"'two_tile_city': 2", "6 0"};

    expect_outcomes(plain, COUNT(plain), "E", "0 -1 180 follower S");
    expect_outcomes(besieged, COUNT(besieged), "CA01", "0 -1 180 follower S");
    expect_outcomes(&larger, 1, "G E", "0 -1 90 follower N; 0 -2 180");
}
END_TEST

static struct test_game *unopened(const char *options)
{
    return lay_out_game(&carcassonne_ruleset, 2, options);
}

START_TEST(each_expansion_adds_its_tiles)
{
    static const char *const cases[][2] = {
        {"{'expansions': ['river']}", "{'tiles_left': 83, 'bag': {'D': 4, 'RI07': 2}}"},
        {"{'expansions': ['inns_and_cathedrals']}", "{'tiles_left': 89}"},
        {"{'expansions': ['traders_and_builders']}", "{'tiles_left': 95}"},
        {"{'expansions': ['king_and_scout']}", "{'tiles_left': 76}"},
        {"{'expansions': ['cathars']}", "{'tiles_left': 75}"},
        {"{'expansions': ['count']}", "{'tiles_left': 72, 'bag': {'D': 4}}"},
        {"{'expansions': ['princess_and_dragon']}", "{'tiles_left': 101}"},
    };

    for (size_t i = 0; i < COUNT(cases); i++)
        expect_view(unopened(cases[i][0]), cases[i][1]);
}
END_TEST

START_TEST(copies_multiply_all_but_the_river_and_the_city)
{
    struct test_game *game = unopened("{'copies': 3, 'expansions': ['river', 'count', 'cathars']}");

    expect_view(game, "{'tiles_left': 239, 'bag': {'D': 12, 'CA01': 3, 'RI02': 1, 'RI07': 2}}");
    ck_assert_uint_eq(json_array_size(json_at(game_view(game), "tiles")), 13);
    expect_view(unopened("{'copies': 77}"), "{'tiles_left': 5543, 'bag': {'D': 307, 'X': 77}}");
}
END_TEST

START_TEST(the_largest_game_is_played_to_its_end_and_reloaded)
{
    struct test_game *game = start_game(&carcassonne_ruleset, 6,
                                        "{'copies': 100, 'followers': 50, " EVERY_EXPANSION "}");
    const struct ruleset *rules = game->ruleset;

    /* Passing spares the test a list of the whole board at every portal. */
    while (rules->to_act(game->state) != NOBODY) {
        move_t move = move_pass();

        if (!rules->check(game->state, &move, NULL))
            move = ruleset_random_move(rules, game->state, &game->dice);
        rules->play(game->state, move, NULL);
        ruleset_settle(rules, game->state, &game->dice, NULL);
    }
    reload_game(game);

    const struct table *table = game->state;
    ck_assert_int_eq(table->board.tile_count + table->discard_count, 153 * 100 + 12 + 12);
}
END_TEST

START_TEST(followers_sets_the_supply_of_plain_followers)
{
    expect_view(unopened("{" WITH_PIGS "'followers': 50}"),
                "{'supply': [{'follower': 50, 'big_follower': 1, 'builder': 1, 'pig': 1}, {}]}");
}
END_TEST

START_TEST(a_hidden_bag_shows_only_its_size)
{
    json_t *view = game_view(unopened("{'show_bag': false}"));

    expect_json(view, "{'tiles_left': 71}");
    ck_assert_ptr_null(json_at(view, "bag"));
}
END_TEST

START_TEST(wrong_options_are_refused)
{
    static const char *const cases[][2] = {
        {"{'copies': 101}", "out_of_range"},
        {"{'followers': 0}", "out_of_range"},
        {"{'field_points': 11}", "out_of_range"},
        {"{'road_points': 3}", "out_of_range"},
        {"{'two_tile_city': 3}", "out_of_range"},
        {"{'deck': []}", "empty_deck"},
        {"{'deck': ['A'], 'copies': 2}", "options_conflict"},
        {"{'deck': ['IC01']}", "tile_not_in_game"},
        {"{'deck': ['CO01'], 'expansions': ['count']}", "tile_not_in_game"},
    };

    for (size_t i = 0; i < COUNT(cases); i++)
        expect_setup_refusal(&carcassonne_ruleset, 2, cases[i][0], cases[i][1]);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("carcassonne options", a_preset_sets_defaults_that_an_option_overrides,
                    the_three_ways_of_farming_differ, a_pig_adds_1_before_a_siege_doubles,
                    a_pig_in_an_outnumbered_field_counts_only_by_city,
                    an_unfinished_city_feeds_no_farmer, without_farms_no_figure_goes_on_a_field,
                    road_points_count_only_for_a_complete_road,
                    the_old_rule_halves_only_a_city_of_two_tiles, each_expansion_adds_its_tiles,
                    copies_multiply_all_but_the_river_and_the_city,
                    the_largest_game_is_played_to_its_end_and_reloaded,
                    followers_sets_the_supply_of_plain_followers, a_hidden_bag_shows_only_its_size,
                    wrong_options_are_refused);
}
