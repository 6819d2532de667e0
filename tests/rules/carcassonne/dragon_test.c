/* The Princess & the Dragon. */
#include <string.h>

#include "rules/tiles/laying.h"
#include "tests/rules/carcassonne/turns.h"

#define DRAGON "'expansions': ['princess_and_dragon']"
#define WITH(expansion) "'expansions': ['princess_and_dragon', '" expansion "']"

START_TEST(a_volcano_takes_the_dragon_and_no_figure)
{
    struct test_game *game = deal(DRAGON, "U B PD01");

    take_turns(game, "1 0 0 follower E; 0 1 0");
    play_moves(game, "place_tile 1 1 0");
    expect_event(game, "{'type': 'move_dragon', 'x': 1, 'y': 1}");
    expect_moves(game, "move_fairy 1 0 E; pass");
    expect_refusal(game, "place_figure follower 1 1 NNW", "dragon_on_tile");
}
END_TEST

START_TEST(the_dragon_eats_and_stops_in_a_dead_end)
{
    struct test_game *game = deal(DRAGON, "U PD01 PD16 B");

    take_turns(game, "1 0 0 follower E; 1 1 0; 2 0 0");
    expect_turn(game, 0, "dragon");
    expect_moves(game, "move_dragon 1 0");
    expect_refusal(game, "pass", "wrong_phase");
    expect_refusal(game, "move_dragon 2 0", "not_adjacent");
    expect_refusal(game, "move_dragon 2 1", "no_tile");
    play_moves(game, "move_dragon 1 0");
    expect_event(game, "{'type': 'return_figure', 'seat': 0, 'cause': 'dragon'}");
    reload_game(game);
    expect_view(game, "{'dragon_walk': [{'x': 1, 'y': 1}, {'x': 1, 'y': 0}]}");
    expect_turn(game, 1, "dragon");
    expect_refusal(game, "move_dragon 1 1", "already_visited");
    play_moves(game, "move_dragon 2 0");
    expect_turn(game, 1, "tile");
}
END_TEST

START_TEST(the_seats_take_six_steps_in_turn_from_the_mover)
{
    struct test_game *game = deal_to(3, DRAGON, "PD01 B B B B B B PD04 B");

    take_turns(game, "0 1 0; 1 1 0; 2 1 0; 3 1 0; 4 1 0; 5 1 0; 6 1 0; 7 1 0");
    expect_turn(game, 1, "dragon");
    play_moves(game, "move_dragon 1 1; move_dragon 2 1");
    expect_turn(game, 0, "dragon");
    play_moves(game, "move_dragon 3 1; move_dragon 4 1; move_dragon 5 1; move_dragon 6 1");
    expect_turn(game, 2, "tile");
}
END_TEST

START_TEST(the_dragon_walks_before_or_after_the_scoring)
{
    const char *turns = "1 0 0 follower W; 0 1 0; -1 0 0";
    struct test_game *before = deal(DRAGON, "W PD01 PD07 B");
    struct test_game *after = deal(DRAGON ", 'dragon_moves': 'after_scoring'", "W PD01 PD07 B");

    take_turns(before, turns);
    play_moves(before, "move_dragon 0 0; move_dragon 1 0");
    expect_scores(before, "0 0");
    take_turns(after, turns);
    expect_scores(after, "3 0");
    expect_turn(after, 0, "dragon");
}
END_TEST

START_TEST(the_dragon_keeps_out_of_the_middle_of_the_city)
{
    struct test_game *game = deal(WITH("count"), "PD01 PD04 B");

    take_turns(game, "0 -2 0; 0 -3 0");
    play_moves(game, "move_dragon 0 -1");
    expect_moves(game, "move_dragon -1 -1; move_dragon 1 -1");
    expect_refusal(game, "move_dragon 0 0", "inside_the_city");
}
END_TEST

START_TEST(a_builder_goes_home_with_its_last_follower)
{
    struct test_game *game = deal(WITH("traders_and_builders"), "U PD01 U PD04 B");

    take_turns(game, "1 0 0 follower E; 1 1 0; 2 0 0 builder E; 1 2 180");
    play_moves(game, "move_dragon 1 0");
    expect_event(game, "{'type': 'return_figure', 'figure': 'builder', 'cause': 'left_alone'}");
}
END_TEST

START_TEST(a_dragon_tile_before_any_volcano_brings_no_walk)
{
    struct test_game *game = deal(DRAGON, "PD16 B");

    take_turns(game, "1 0 0");
    expect_turn(game, 1, "tile");
}
END_TEST

static bool drawn_shows(const struct table *table, const char *name)
{
    const struct mark *mark =
        table->drawn == NO_KIND ? NULL : table_drawn_shape(table)->tile->marks[0];
    return mark && strcmp(mark->name, name) == 0;
}

START_TEST(a_real_bag_holds_the_twelve_dragon_tiles_back_until_a_volcano)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct test_game *game = start_game(&carcassonne_ruleset, 2, "{" DRAGON "}");
        const struct table *table = game->state;

        seed_game(game, seed);
        for (; !drawn_shows(table, "volcano"); play_randomly(game, 1))
            ck_assert(!drawn_shows(table, "dragon"));
        play_randomly(game, 1000);
        ck_assert_int_eq(table->board.tile_count + table->discard_count, 102);
    }
}
END_TEST

/* With the deck "U B B": the fairy comes to seat 0's follower on the road. */
static struct test_game *with_fairy(const char *options, const char *deck)
{
    struct test_game *game = deal(options, deck);

    take_turns(game, "1 0 0 follower E; 0 1 0 follower C");
    play_moves(game, "place_tile 1 1 0");
    expect_refusal(game, "move_fairy 0 1 C", "not_your_follower");
    play_moves(game, "move_fairy 1 0 W");
    return game;
}

START_TEST(the_fairy_pays_1_a_turn_and_3_at_a_scoring_and_then_stays)
{
    struct test_game *game = with_fairy(DRAGON, "U B B W W B B");

    take_turns(game, "2 0 180");
    expect_scores(game, "1 0");
    play_moves(game, "place_tile -1 0 180");
    expect_refusal(game, "move_fairy 1 0 E", "fairy_already_there");
    play_moves(game, "pass");
    expect_scores(game, "8 0");
    expect_view(game, "{'figures': [{}, {'figure': 'fairy', 'x': 1, 'y': 0, 'spot': null}]}");
    take_turns(game, "1 2 0");
    expect_scores(game, "8 0");
}
END_TEST

START_TEST(the_fairy_pays_3_at_the_end_and_nothing_for_a_turn_that_never_begins)
{
    struct test_game *game = with_fairy(WITH("inns_and_cathedrals"), "U B B IC15");

    /* The inn leaves the road worth nothing. The cloister has three neighbours. */
    take_turns(game, "2 0 0");
    expect_scores(game, "3 4");
}
END_TEST

START_TEST(the_fairy_pays_nothing_for_the_builders_tile)
{
    struct test_game *game = with_fairy(WITH("traders_and_builders"), "U B B B U B U B");

    take_turns(game, "1 2 0; 2 0 0 builder E; 1 3 0; 3 0 0");
    expect_turn(game, 0, "tile");
    expect_scores(game, "2 0");
}
END_TEST

START_TEST(the_fairy_keeps_the_dragon_from_her_tile)
{
    struct test_game *game = with_fairy(DRAGON, "U B B PD17 PD16 B");

    take_turns(game, "2 0 0; 3 0 0");
    expect_moves(game, "move_dragon 3 0");
    expect_refusal(game, "move_dragon 1 0", "fairy_on_tile");
}
END_TEST

static struct test_game *with_princess(const char *options)
{
    struct test_game *game = deal(options, "G U PD20 B");

    take_turns(game, "0 -1 90 follower N; 1 0 0 follower E");
    play_moves(game, "place_tile 0 -2 180");
    return game;
}

START_TEST(the_princess_must_remove_a_knight_even_the_movers_own)
{
    struct test_game *game = with_princess(DRAGON);

    expect_moves(game, "remove_knight 0 -1 N");
    expect_refusal(game, "pass", "princess_must_remove");
    expect_refusal(game, "move_fairy 0 -1 N", "princess_must_remove");
    expect_refusal(game, "remove_knight 1 0 E", "not_her_city");
    play_moves(game, "remove_knight 0 -1 S");
    expect_event(game, "{'type': 'return_figure', 'seat': 0, 'cause': 'princess'}");
    expect_turn(game, 1, "tile");
}
END_TEST

START_TEST(a_princess_who_may_leaves_the_other_moves_open)
{
    expect_moves(with_princess(DRAGON ", 'princess': 'may'"),
                 "remove_knight 0 -1 N; move_fairy 0 -1 N; place_figure follower 0 -2 NNW; pass");
}
END_TEST

START_TEST(a_princess_in_an_empty_city_changes_nothing)
{
    struct test_game *game = deal(DRAGON, "PD20");

    play_moves(game, "place_tile 0 -1 180");
    expect_moves(game, "place_figure follower 0 -1 E; place_figure follower 0 -1 NNW; pass");
    expect_refusal(game, "remove_knight 0 -1 E", "no_princess");
}
END_TEST

START_TEST(a_portal_leads_to_free_unfinished_features_away_from_the_dragon)
{
    struct test_game *game = deal(DRAGON, "E B PD01 PD08");

    take_turns(game, "0 -1 180 follower NNW; 0 1 0; 0 2 0");
    play_moves(game, "place_tile 1 0 0");
    ck_assert(game_lists(game, "place_figure follower 0 1 C"));
    ck_assert(game_lists(game, "place_figure follower 0 0 ENE"));
    expect_refusal(game, "place_figure follower 0 0 N", "feature_complete");
    expect_refusal(game, "place_figure follower 0 -1 NNW", "feature_occupied");
    expect_refusal(game, "place_figure follower 0 2 NNW", "dragon_on_tile");
    play_moves(game, "place_figure follower 0 1 C");
    expect_scores(game, "3 4");
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "carcassonne dragon", a_volcano_takes_the_dragon_and_no_figure,
        the_dragon_eats_and_stops_in_a_dead_end, the_seats_take_six_steps_in_turn_from_the_mover,
        the_dragon_walks_before_or_after_the_scoring,
        the_dragon_keeps_out_of_the_middle_of_the_city, a_builder_goes_home_with_its_last_follower,
        a_dragon_tile_before_any_volcano_brings_no_walk,
        a_real_bag_holds_the_twelve_dragon_tiles_back_until_a_volcano,
        the_fairy_pays_1_a_turn_and_3_at_a_scoring_and_then_stays,
        the_fairy_pays_3_at_the_end_and_nothing_for_a_turn_that_never_begins,
        the_fairy_pays_nothing_for_the_builders_tile, the_fairy_keeps_the_dragon_from_her_tile,
        the_princess_must_remove_a_knight_even_the_movers_own,
        a_princess_who_may_leaves_the_other_moves_open, a_princess_in_an_empty_city_changes_nothing,
        a_portal_leads_to_free_unfinished_features_away_from_the_dragon);
}
