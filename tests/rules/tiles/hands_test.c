/* Hands in the tile games, and looking ahead with them. The conformance suite checks their secrecy.
 */
#include <stdlib.h>
#include <string.h>

#include "rules/carcassonne/carcassonne.h"
#include "rules/core/notation.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

static struct test_game *start_base(const char *options)
{
    return start_game(&carcassonne_ruleset, 2, options);
}

static move_t move_of(const struct test_game *game, const char *text)
{
    move_t move;

    ck_assert(move_from_text(game->ruleset, text, strlen(text), &move, NULL));
    return move;
}

/* The fingerprint that a waiting seat's plan would be stored with now. */
static uint64_t surroundings_ahead(const struct test_game *game, int seat, const char *text)
{
    void *copy = memcpy(malloc(game->size), game->state, game->size);
    move_t move = move_of(game, text);

    ck_assert(game->ruleset->can_look_ahead(copy, seat));
    game->ruleset->look_ahead(copy, seat);
    ck_assert(game->ruleset->check(copy, &move, NULL));

    uint64_t fingerprint = game->ruleset->surroundings(copy, &move, 1);
    free(copy);
    return fingerprint;
}

static uint64_t surroundings_now(const struct test_game *game, const char *text)
{
    move_t move = move_of(game, text);

    return game->ruleset->surroundings(game->state, &move, 1);
}

START_TEST(a_seat_draws_as_its_turn_ends_and_shows_the_tile_as_its_turn_begins)
{
    struct test_game *game = start_base("{'hand': 1, 'deck': ['U', 'V', 'W', 'B']}");

    expect_view(game, "{'drawn': 'U', 'hands': [[], ['V']], 'tiles_left': 2}");
    expect_json(game_view_for(game, seat_only(0)),
                "{'hands': [[], [null]], 'bag': {'B': 1, 'V': 1, 'W': 1}}");
    ck_assert_uint_eq(json_object_size(json_at(game_view_for(game, seat_only(1)), "bag")), 2);
    expect_refusal(game, "place_tile 1 0 0 V", "not_in_hand");
    play_moves(game, "place_tile 1 0 0 U; pass");
    expect_event(game, "{'type': 'dealt', 'seat': 0, 'tile': 'W'}");
    expect_view(game, "{'drawn': 'V', 'hands': [['W'], []], 'tiles_left': 1}");
}
END_TEST

START_TEST(a_held_tile_that_fits_nowhere_is_discarded_and_an_empty_hand_is_skipped)
{
    struct test_game *game = start_base("{'hand': 1, 'deck': ['E', 'C', 'U']}");

    play_moves(game, "place_tile 0 -1 180; pass");
    expect_turn(game, 0, "tile");
    expect_view(game, "{'drawn': 'U', 'discarded': ['C'], 'hands': [[], []]}");
    play_moves(game, "place_tile 1 0 0; pass");
    expect_over(game);
}
END_TEST

START_TEST(a_larger_hand_is_a_choice)
{
    struct test_game *game = start_base("{'hand': 2, 'deck': ['E', 'C', 'U', 'U', 'B']}");

    expect_view(game, "{'drawn': null, 'hands': [['E', 'C'], ['U', 'U']]}");
    expect_refusal(game, "place_tile 0 -1 180", "tile_not_named");
    expect_refusal(game, "place_tile 1 0 0 U", "not_in_hand");
    ck_assert(game_lists(game, "place_tile 0 -1 0 C"));
    play_moves(game, "place_tile 0 -1 180 E; pass");

    /* Two tiles of a kind are one choice, which needs no name. */
    play_moves(game, "place_tile 1 0 0; pass");
    expect_view(game, "{'hands': [['C', 'B'], ['U']], 'discarded': []}");
    play_moves(game, "place_tile 0 1 0 B; pass; place_tile -1 0 0; pass");
    expect_view(game, "{'hands': [[], []], 'discarded': ['C']}");
    expect_over(game);
}
END_TEST

START_TEST(a_builder_draws_its_second_tile_from_the_bag)
{
    struct test_game *game = start_base("{'hand': 1, 'expansions': ['traders_and_builders'],"
                                        "'deck': ['U', 'B', 'U', 'B', 'U', 'B', 'V']}");

    play_moves(game, "place_tile 1 0 0; place_figure follower 1 0 E; place_tile 0 1 0; pass");
    play_moves(game, "place_tile 2 0 0; place_figure builder 2 0 E; place_tile 1 1 0; pass");
    play_moves(game, "place_tile 3 0 0; pass");
    expect_turn(game, 0, "tile");
    expect_view(game, "{'drawn': 'V', 'hands': [[], ['B']]}");
}
END_TEST

START_TEST(hands_are_dealt_after_the_river)
{
    struct test_game *game = start_base("{'hand': 3, 'expansions': ['river']}");
    const char *drawn;
    int river_moves = 0;

    for (; (drawn = json_string_value(json_at(game_view(game), "drawn"))); river_moves += 2) {
        ck_assert(strncmp(drawn, "RI", 2) == 0);
        expect_view(game, "{'hands': [[], []]}");
        play_randomly(game, 2);
    }
    ck_assert_int_ge(river_moves, 16);
    expect_json(game_view_for(game, NO_SEATS),
                "{'hands': [[null, null, null], [null, null, null]], 'tiles_left': 66}");
}
END_TEST

START_TEST(a_plan_is_disturbed_only_by_what_comes_near_or_joins_it)
{
    const char *options = "{'hand': 1, 'deck': ['U', 'U', 'B', 'B', 'U', 'E', 'B', 'B']}";
    const char *opening = "place_tile 1 0 0; pass; place_tile 2 0 0; pass;"
                          "place_tile 2 1 0; pass; place_tile 2 2 0; pass";
    const char *plan = "place_tile 0 -1 180";
    struct test_game *far = start_base(options), *near = start_base(options);

    play_moves(far, opening);
    play_moves(near, opening);
    ck_assert(!far->ruleset->can_look_ahead(far->state, 0));

    uint64_t before = surroundings_ahead(far, 1, plan);
    play_moves(far, "place_tile 3 0 0; pass");
    play_moves(near, "place_tile -1 0 0; pass");
    ck_assert_uint_eq(surroundings_now(far, plan), before);
    ck_assert_uint_ne(surroundings_now(near, plan), before);
}
END_TEST

/* Plays a whole turn at random on a copy that looks ahead. */
static void try_ahead(const struct test_game *game, int seat, struct dice *dice)
{
    const struct ruleset *ruleset = game->ruleset;
    void *copy = memcpy(malloc(game->size), game->state, game->size);

    ruleset->look_ahead(copy, seat);
    ck_assert_int_eq(ruleset->to_act(copy), seat);
    ck_assert_str_eq(ruleset->phase(copy), "tile");
    while (ruleset->to_act(copy) >= 0 && ruleset->moves(copy, NULL, 0) > 0) {
        move_t move = ruleset_random_move(ruleset, copy, dice);

        ck_assert(ruleset->check(copy, &move, NULL));
        ruleset->play(copy, move, NULL);
    }
    free(copy);
}

static const char *fullest_options(const struct ruleset *ruleset, int hand, char *buffer,
                                   size_t size)
{
    struct text text = text_in(buffer, size);
    int expansions = fields_find(ruleset->options, "expansions");

    text_add(&text, "{'hand': %d", hand);
    for (int i = 0; expansions >= 0 && field_choice(&ruleset->options[expansions], i); i++)
        text_add(&text, "%s'%s'", i ? ", " : ", 'expansions': [",
                 field_choice(&ruleset->options[expansions], i));
    text_add(&text, expansions >= 0 ? "]}" : "}");
    return buffer;
}

START_TEST(every_tile_game_plays_out_its_hands_and_can_look_ahead_in_any_phase)
{
    for (const struct ruleset *const *each = rulesets; *each; each++) {
        for (int hand = 1; (*each)->tile_sets && hand <= 3; hand++) {
            char options[512];
            int seats = (*each)->max_seats > 2 ? 3 : 2, looks = 0;
            struct test_game *game =
                start_game(*each, seats, fullest_options(*each, hand, options, sizeof options));
            struct dice dice = dice_seeded((uint64_t)hand);

            for (int seat = 0; (*each)->to_act(game->state) != NOBODY; seat = (seat + 1) % seats) {
                if ((*each)->can_look_ahead(game->state, seat)) {
                    try_ahead(game, seat, &dice);
                    looks++;
                }
                play_randomly(game, 1);
            }
            ck_assert_int_gt(looks, 10);
            /* The City may end early, when its wall closes. */
            if (strcmp((*each)->name, "city") != 0)
                expect_view(game, seats == 2 ? "{'hands': [[], []], 'tiles_left': 0}"
                                             : "{'hands': [[], [], []], 'tiles_left': 0}");
        }
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("hands", a_seat_draws_as_its_turn_ends_and_shows_the_tile_as_its_turn_begins,
                    a_held_tile_that_fits_nowhere_is_discarded_and_an_empty_hand_is_skipped,
                    a_larger_hand_is_a_choice, a_builder_draws_its_second_tile_from_the_bag,
                    hands_are_dealt_after_the_river,
                    a_plan_is_disturbed_only_by_what_comes_near_or_joins_it,
                    every_tile_game_plays_out_its_hands_and_can_look_ahead_in_any_phase);
}
