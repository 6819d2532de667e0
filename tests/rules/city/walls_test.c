/* The City's rounds of walls, its guards and towers, and the three ways in which it ends. */
#include "rules/city/chain.h"
#include "tests/rules/city/city_game.h"

PRINTF_LIKE(2, 3)
static void play(struct test_game *game, const char *format, ...)
{
    char buffer[200];
    struct text moves = text_in(buffer, sizeof buffer);
    va_list arguments;

    va_start(arguments, format);
    text_add_list(&moves, format, arguments);
    va_end(arguments);
    play_moves(game, buffer);
}

/* Lays FRRR and mans its market, then a tile that ends it: 1 point. */
static void score_at(struct test_game *game, int x)
{
    play(game, "place_tile %d 0 90; place_figure follower %d 0 E; place_tile %d 0 0; pass", x, x,
         x + 1);
}

static void lay_row(struct test_game *game, int length)
{
    for (int x = 0; x < length - 2; x++)
        play(game, "place_tile %d 0 0; pass", x);
    score_at(game, length - 2);
}

/* A row from 0,0 east, whose last tile pays. It has one public building; the rest are historic. */
static struct test_game *row_of(int length, int seats, int tiles_left)
{
    struct test_game *game = city_with(seats, length - 2, "'FRRR', 'RRRR_H'", tiles_left);

    lay_row(game, length);
    return game;
}

/* Builds walls with no guards, on one side of the row from x on. */
static void build_along(struct test_game *game, const char *side, int x, int count)
{
    for (; count > 0; count--)
        play(game, "build_wall %d 0 %s; pass", x++, side);
}

START_TEST(the_stack_and_the_seats_decide_the_size_of_a_round)
{
    static const struct {
        int seats, tiles_left, pieces;
    } cases[] = {{2, 45, 0}, {2, 44, 4}, {2, 20, 4}, {2, 19, 8},
                 {3, 20, 3}, {3, 19, 6}, {4, 44, 4}, {4, 0, 8}};

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct test_game *game = row_of(6, cases[i].seats, cases[i].tiles_left);

        ck_assert_int_eq(integer_at(game_view(game), "round_left"), cases[i].pieces);
    }
}
END_TEST

START_TEST(a_tile_that_pays_nobody_starts_no_round)
{
    struct test_game *game = city_with(2, 0, "'FRRR', 'FRRR'", IN_SECOND_STACK);

    play_moves(game, "place_tile 0 0 90; pass; place_tile 1 0 270; pass");
    expect_turn(game, 0, "tile");
}
END_TEST

START_TEST(seats_build_in_turn_from_the_mover)
{
    struct test_game *game = row_of(6, 3, IN_SECOND_STACK);

    expect_scores(game, "0 1 0");
    expect_turn(game, 2, "gate");
    ck_assert_uint_eq(json_array_size(game_moves(game)), 14);
    expect_refusal(game, "build_gate 0 0 E", "not_an_outer_edge");
    expect_refusal(game, "build_gate 0 1 N", "no_tile");
    play_moves(game, "build_gate 0 0 N");
    expect_turn(game, 0, "wall");
    expect_moves(game, "build_wall 0 0 W; build_wall 1 0 N");
    expect_refusal(game, "build_wall 2 0 N", "not_an_end");
    play_moves(game, "build_wall 1 0 N");
    expect_turn(game, 0, "guard");
    expect_refusal(game, "place_guard 0 0 N", "not_the_new_wall");
    play_moves(game, "pass");
    expect_turn(game, 1, "wall");
    play_moves(game, "build_wall 2 0 N; pass");
    expect_turn(game, 2, "tower");
    expect_moves(game, "place_tower 2 0 NE; pass");
    expect_refusal(game, "place_tower 0 0 NW", "no_new_wall");
    expect_refusal(game, "place_tower 1 0 NE", "not_an_end");
    play_moves(game, "pass");
    reload_game(game);
    expect_turn(game, 0, "tile");
    expect_refusal(game, "place_tile 1 -1 0", "behind_wall");
    expect_view(game, "{'walls_left': 68, 'gap': 11, 'walls': [{'kind': 'gate'}, {'x': 1}, {}]}");
}
END_TEST

START_TEST(a_tower_pays_the_walls_back_to_the_last_tower_or_the_gate)
{
    struct test_game *game = city_with(2, 4, "'FRRR', 'RRRR_H', 'FRRR'", IN_SECOND_STACK + 1);

    lay_row(game, 6);
    play_moves(game, "build_gate 0 0 N; build_wall 0 0 W; pass; build_wall 1 0 N; pass;"
                     "build_wall 0 0 S; pass");
    expect_moves(game, "place_tower 0 0 SE; place_tower 1 0 NE; pass");
    play_moves(game, "place_tower 1 1 NW"); /* the same corner */
    expect_scores(game, "1 2");
    expect_view(game, "{'figures': [{'figure': 'tower', 'x': 0, 'y': 0, 'corner': 'SE'}], "
                      "'supply': [{'tower': 6}, {'tower': 5}]}");

    score_at(game, 6);
    build_along(game, "S", 1, 4);
    play_moves(game, "place_tower 4 0 SE");
    expect_event(game, "{'source': 'tower', 'points': 4}");
}
END_TEST

START_TEST(what_a_wall_finishes_is_scored_at_once_and_starts_no_round)
{
    struct test_game *game = city_with(2, 1, "'GRRR', 'FRRR'", IN_SECOND_STACK + 1);

    play_moves(game, "place_tile 0 0 0; pass; place_tile 1 0 0; place_figure follower 1 0 N");
    score_at(game, 2);
    play_moves(game, "build_gate 0 0 N; build_wall 1 0 N");
    expect_scores(game, "1 1");
    expect_view(game, "{'figures': [], 'round_left': 2}");
}
END_TEST

START_TEST(guards_may_not_face_each_other_and_earn_by_their_line)
{
    struct test_game *game = row_of(6, 2, LAST_TILE);

    play_moves(game, "build_gate 0 0 N; build_wall 0 0 W; place_guard 0 0 W;"
                     "build_wall 1 0 N; place_guard 1 0 N; build_wall 0 0 S; pass;"
                     "build_wall 1 0 S");
    expect_turn(game, 0, "wall");
    reload_game(game);
    expect_view(game, "{'figures': [{'seat': 0, 'figure': 'follower', 'side': 'W'}, {'seat': 1}], "
                      "'supply': [{'follower': 6}, {'follower': 6}]}");

    /* The last tile's round is played out, and so is its tower. */
    build_along(game, "N", 2, 3);
    play_moves(game, "place_tower 4 0 NE");
    expect_event(game, "{'type': 'close_ring', 'cause': 'last_tile', 'walls': 6}");
    expect_event(game, "{'source': 'guard', 'seat': 0, 'points': 17, 'causes': [{'cause': "
                       "'public_building', 'points': 2}, {'count': 5, 'points': 15}]}");
    expect_scores(game, "18 7");
}
END_TEST

START_TEST(the_game_ends_when_the_ends_are_within_five_walls)
{
    struct test_game *game = row_of(4, 2, 10);

    /* Ten edges, less the gate and three walls, leave six. */
    play_moves(game, "build_gate 0 0 W");
    build_along(game, "N", 0, 3);
    expect_turn(game, 1, "wall");
    build_along(game, "N", 3, 1);
    expect_turn(game, 1, "tower");
    play_moves(game, "pass");
    expect_event(game, "{'type': 'close_ring', 'cause': 'ends_meet', 'walls': 5}");
    expect_over(game);
    ck_assert_uint_eq(json_array_size(json_at(game_view(game), "walls")), 10);
}
END_TEST

START_TEST(the_game_ends_with_the_last_wall)
{
    struct test_game *game = row_of(40, 2, 10);

    play_moves(game, "build_gate 0 0 W");
    for (int built = 0; built < 69; built++)
        chain_build_wall(game->state, CLOCKWISE);
    play_moves(game, "build_wall 0 0 S; pass");
    expect_turn(game, 1, "tower");
    play_moves(game, "pass");
    expect_event(game, "{'type': 'close_ring', 'cause': 'last_wall', 'walls': 11}");
}
END_TEST

/* Seven tiles round 1,1, open to the south. Seat 1 holds a market that faces the middle. */
static struct test_game *bay(const char *tiles, int tiles_left)
{
    struct test_game *game = city_with(2, 1, tiles, tiles_left);

    play_moves(game, "place_tile 0 0 0; pass; place_tile 1 0 180; place_figure follower 1 0 S;"
                     "place_tile 2 0 0; pass; place_tile 0 1 0; pass; place_tile 2 1 0; pass;"
                     "place_tile 0 2 0; pass; place_tile 2 2 0; pass");
    return game;
}

START_TEST(no_tile_shuts_the_wall_in)
{
    struct test_game *game = bay("'GRRR'", 10);

    chain_build_gate(game->state, (struct wall){0, 1, EAST});
    expect_refusal(game, "place_tile 1 2 0", "shuts_wall_in");
    ck_assert(!game_lists(game, "place_tile 1 2 0"));
}
END_TEST

START_TEST(a_hole_takes_no_gate_stops_a_guard_and_leaves_a_market_unfinished)
{
    struct test_game *game = bay(
        "'GRRR', 'RRRR_H', 'RRRR_H', 'RRRR_H', 'RRRR_H', 'RRRR_H', 'RRRR_H', 'FRRR', 'RRRR_H'", 0);

    play_moves(game, "place_tile 1 2 0; pass");
    score_at(game, 3);
    expect_refusal(game, "build_gate 1 0 S", "not_an_outer_edge");
    play_moves(game, "build_gate 0 0 N; build_wall 1 0 N; place_guard 1 0 N;"
                     "build_wall 0 0 W; pass; build_wall 0 1 W; pass; build_wall 0 2 W; pass;"
                     "build_wall 0 2 S; pass; build_wall 1 2 S; place_guard 1 2 S;"
                     "build_wall 2 2 S; pass; pass");
    expect_over(game);
    expect_scores(game, "3 3"); /* the market of score_at() and a public building; a historic one */
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("city walls", the_stack_and_the_seats_decide_the_size_of_a_round,
                    a_tile_that_pays_nobody_starts_no_round, seats_build_in_turn_from_the_mover,
                    a_tower_pays_the_walls_back_to_the_last_tower_or_the_gate,
                    what_a_wall_finishes_is_scored_at_once_and_starts_no_round,
                    guards_may_not_face_each_other_and_earn_by_their_line,
                    the_game_ends_when_the_ends_are_within_five_walls,
                    the_game_ends_with_the_last_wall, no_tile_shuts_the_wall_in,
                    a_hole_takes_no_gate_stops_a_guard_and_leaves_a_market_unfinished);
}
