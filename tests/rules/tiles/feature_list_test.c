/* What the list of features says that each is worth, now and once complete. */
#include <string.h>

#include "rules/carcassonne/carcassonne.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

static json_t *held_feature(const struct test_game *game, const char *type)
{
    json_t *features = game_features(game), *feature;
    size_t index;

    json_array_foreach(features, index, feature)
    {
        if (json_array_size(json_at(feature, "holders")) > 0 &&
            strcmp(json_string_value(json_at(feature, "type")), type) == 0)
            return feature;
    }
    ck_abort_msg("nobody holds a %s", type);
}

START_TEST(an_inn_and_a_cathedral_pay_only_once_complete)
{
    struct test_game *game =
        start_game(&carcassonne_ruleset, 2,
                   "{'expansions': ['inns_and_cathedrals'], 'deck': ['IC15', 'IC01', 'B', 'B']}");

    play_moves(game, "place_tile 1 0 0; place_figure follower 1 0 E;"
                     "place_tile 0 -1 0; place_figure follower 0 -1 N;"
                     "place_tile 0 1 0; place_figure follower 0 1 C");
    expect_json(held_feature(game, "road"),
                "{'worth': 0, 'worth_complete': 4,"
                "'causes': [{'cause': 'tile', 'points': 2}, {'cause': 'inn', 'points': 2}],"
                "'holders': [{'seat': 0, 'points': 0, 'points_complete': 4}]}");
    expect_json(held_feature(game, "city"), "{'worth': 0, 'worth_complete': 6}");
    expect_json(held_feature(game, "cloister"), "{'worth': 3, 'worth_complete': 9}");
}
END_TEST

START_TEST(a_pig_raises_its_own_seats_points)
{
    struct test_game *game =
        start_game(&carcassonne_ruleset, 2,
                   "{'expansions': ['traders_and_builders'], 'deck': ['E', 'B', 'B', 'B']}");

    play_moves(game, "place_tile 0 -1 180; place_figure follower 0 -1 NNW; place_tile 0 1 0; pass;"
                     "place_tile 0 -2 0; place_figure pig 0 -2 NNW");
    expect_json(held_feature(game, "field"),
                "{'worth': 3, 'worth_complete': null,"
                "'holders': [{'points': 4, 'points_complete': null}]}");
}
END_TEST

/* Gives how many features are complete, and so have the same worth both ways. */
static int check_complete_features(const struct test_game *game)
{
    json_t *features = game_features(game), *feature;
    size_t index;
    int checked = 0;

    json_array_foreach(features, index, feature)
    {
        json_t *once_complete = json_at(feature, "worth_complete");
        int sum = 0;

        for (size_t i = 0; i < json_array_size(json_at(feature, "causes")); i++)
            sum += integer_at(json_array_get(json_at(feature, "causes"), i), "points");
        ck_assert_int_eq(
            sum, integer_at(feature, json_is_null(once_complete) ? "worth" : "worth_complete"));
        if (json_is_true(json_at(feature, "complete")) && !json_is_null(once_complete)) {
            ck_assert_int_eq(sum, integer_at(feature, "worth"));
            checked++;
        }
    }
    return checked;
}

START_TEST(causes_add_up_in_every_tile_game)
{
    for (const struct ruleset *const *each = rulesets; *each; each++) {
        if (!(*each)->tile_sets)
            continue;

        struct test_game *game = start_game(*each, 2, NULL);
        play_randomly(game, 120);
        ck_assert_int_gt(check_complete_features(game), 0);
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("feature list", an_inn_and_a_cathedral_pay_only_once_complete,
                    a_pig_raises_its_own_seats_points, causes_add_up_in_every_tile_game);
}
