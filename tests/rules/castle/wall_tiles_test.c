/* Winning the Castle's wall tiles, the order of scoring, and each of the nine kinds. */
#include "tests/rules/castle/castle_game.h"

/* Each lays one tile and mans it. */
#define HOUSE_OF_TWO "place_tile 1 3 270; place_figure follower 1 3 W;"       /* HCCC */
#define OTHER_HOUSE_OF_TWO "place_tile 5 8 180; place_figure follower 5 8 S;" /* HCCC */
#define OPEN_HOUSE "place_tile 1 5 0; place_figure follower 1 5 N;"           /* HCCC */
#define TOWER_THAT_ENDS_IT "place_tile 1 4 270; place_figure follower 1 4 W;" /* THCC */
#define ELSEWHERE "place_tile 5 1 0; pass;"

static void set_score(struct test_game *game, int seat, int score)
{
    castle_of(game->state)->table.scores[seat] = score;
}

static void expect_first_tower(const struct test_game *game, const char *pattern)
{
    expect_json(json_at(game_view_for(game, seat_only(0)), "track.0"), pattern);
}

START_TEST(a_score_must_end_exactly_on_a_tower)
{
    static const struct {
        int before;
        bool takes;
    } cases[] = {{32, false}, {33, true}, {34, true}, {35, false}, {133, true}, {135, false}};

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct test_game *game = castle_with("'HCCC', 'HCCC'");

        set_score(game, 0, cases[i].before);
        play_moves(game, HOUSE_OF_TWO);
        expect_first_tower(game, cases[i].takes
                                     ? "{'from': 35, 'to': 36, 'seat': 0, 'status': 'new'}"
                                     : "{'seat': null, 'wall_tile': null}");
    }
}
END_TEST

START_TEST(the_towers_may_begin_elsewhere)
{
    struct test_game *game =
        start_game(&castle_ruleset, 2, "{'deck': ['HCCC', 'HCCC'], 'first_tower': 1}");

    play_moves(game, HOUSE_OF_TWO);
    expect_first_tower(game, "{'from': 1, 'to': 2, 'seat': 0}");
    game = start_game(&castle_ruleset, 2, "{'first_tower': 43}");
    expect_json(json_at(game_view(game), "track.11"), "{'from': 98, 'to': 99}");
}
END_TEST

START_TEST(a_tower_gives_one_tile_which_is_ready_in_the_next_own_turn)
{
    struct test_game *game = castle_with("'HCCC', 'HCCC', 'HCCC'");

    set_score(game, 0, 33);
    set_score(game, 1, 34);
    castle_of(game->state)->wall_tiles[0].kind = SECOND_TURN;
    play_moves(game, HOUSE_OF_TWO);
    expect_event(game, "{'type': 'take_wall_tile', 'seat': 0, 'wall_tile': 'second_turn'}");
    expect_turn(game, 1, "tile");
    play_moves(game, OTHER_HOUSE_OF_TWO);
    expect_scores(game, "35 36");
    expect_first_tower(game, "{'seat': 0, 'status': 'ready'}");
}
END_TEST

START_TEST(a_move_alone_turns_no_wall_tile_up)
{
    struct test_game *game = castle_with("'HCCC', 'HCCC'");
    move_t claim;

    set_score(game, 0, 33);
    play_moves(game, "place_tile 1 3 270");
    castle_ruleset.moves(game->state, &claim, 1);
    castle_ruleset.play(game->state, claim, NULL);
    reload_game(game);
    ck_assert_int_eq(castle_ruleset.to_act(game->state), CHANCE);
    expect_first_tower(game, "{'seat': 0, 'wall_tile': null}");
    ck_assert(json_is_string(json_at(game_view(game), "track.1.wall_tile")));
}
END_TEST

START_TEST(a_redeal_draws_on_all_unseen_tiles_and_no_others)
{
    struct test_game *game = castle_with("'HCCC'");
    unsigned kinds_on_first_tower = 0;

    give(game, 0, FIVE_POINTS);
    give(game, 1, FIVE_POINTS);
    for (int deal = 0; deal < 200; deal++) {
        castle_ruleset.redeal(game->state, seat_only(0), &game->dice);
        reload_game(game); /* which refuses a third tile of a kind */
        kinds_on_first_tower |= 1U << castle_of(game->state)->wall_tiles[0].kind;
    }
    ck_assert_uint_eq(kinds_on_first_tower, (1U << FIVE_POINTS) - 1);
    ck_assert_int_eq(castle_of(game->state)->wall_tiles[TRACK_TOWERS - 1].kind, FIVE_POINTS);
}
END_TEST

static struct test_game *with_house_and_tower_due(void)
{
    struct test_game *game = castle_with("'HCCC', 'HCCC', 'THCC', 'HCCC'");

    set_score(game, 0, 35);
    castle_of(game->state)->wall_tiles[0].kind = DOUBLE_TOWER;
    play_moves(game, OPEN_HOUSE ELSEWHERE TOWER_THAT_ENDS_IT);
    return game;
}

START_TEST(the_order_of_scoring_decides_a_wall_tile)
{
    struct test_game *game = with_house_and_tower_due();

    expect_turn(game, 0, "score");
    expect_moves(game, "score 1 5 N; score 1 4 W");
    expect_refusal(game, "score 1 4 N", "nothing_to_score");
    expect_refusal(game, "score_double 1 4 W", "no_wall_tile");
    play_moves(game, "score 1 4 W"); /* 37, 38 */
    expect_scores(game, "38 0");
    expect_first_tower(game, "{'seat': null}");

    game = with_house_and_tower_due();
    play_moves(game, "score 1 5 N"); /* 36, 38: the new tile cannot double the tower yet */
    expect_scores(game, "38 0");
    expect_first_tower(game, "{'seat': 0, 'wall_tile': 'double_tower', 'status': 'new'}");
    expect_turn(game, 1, "tile");
}
END_TEST

START_TEST(the_mover_scores_first_and_alone_may_double)
{
    struct test_game *game = castle_with("'HCCC', 'THCC', 'HCCC'");

    give(game, 0, DOUBLE_HOUSE);
    give(game, 1, DOUBLE_TOWER);
    play_moves(game, OPEN_HOUSE TOWER_THAT_ENDS_IT);
    expect_turn(game, 1, "score");
    expect_moves(game, "score 1 4 W; score_double 1 4 W");
    expect_refusal(game, "score 1 5 N", "own_features_first");
    play_moves(game, "score_double 1 4 W");
    expect_event(game, "{'type': 'use_wall_tile', 'seat': 1, 'wall_tile': 'double_tower'}");
    expect_event(game, "{'type': 'score', 'source': 'wall_tile', 'feature': 'tower', 'points': 2}");
    expect_scores(game, "1 4");
}
END_TEST

START_TEST(double_house_serves_once_and_leaves_the_keep_alone)
{
    struct test_game *game = castle_with("'HCCC', 'HCCC', 'HCCC', 'HCCC'");

    give(game, 0, DOUBLE_HOUSE);
    play_moves(game, HOUSE_OF_TWO "score_double 0 3 N"); /* named by its start space */
    expect_scores(game, "4 0");
    expect_view(game, "{'keeps': [2, 0]}");
    play_moves(game, ELSEWHERE OTHER_HOUSE_OF_TWO);
    expect_scores(game, "6 0");
}
END_TEST

START_TEST(second_turn_may_wait_and_serves_once)
{
    struct test_game *game = castle_with("'HCCC', 'HCCC', 'HCCC', 'HCCC', 'HCCC'");

    give(game, 0, SECOND_TURN);
    play_moves(game, ELSEWHERE);
    expect_moves(game, "second_turn; pass");
    play_moves(game, "pass; place_tile 6 1 0; pass; place_tile 7 1 0; pass; second_turn");
    expect_turn(game, 0, "tile");
    play_moves(game, "place_tile 8 1 0; pass");
    expect_turn(game, 1, "tile");
}
END_TEST

/* Seat 0 holds a path of three tiles with fountains, a tower of one and a house of two. */
static struct test_game *end_with_unfinished(enum wall_tile_kind kind, int holder)
{
    struct test_game *game = castle_with("'CPCP', 'CPCP', 'TTCC', 'HCCC', 'HCHC'");

    give(game, holder, kind);
    play_moves(game, "place_tile 3 1 90; place_figure follower 3 1 N; place_tile 3 2 90; pass;"
                     "place_tile 5 1 90; place_figure follower 5 1 E; place_tile 1 5 0; pass;"
                     "place_tile 5 8 0; place_figure follower 5 8 N");
    expect_over(game);
    return game;
}

START_TEST(an_unfinished_feature_pays_the_owner_who_has_its_wall_tile)
{
    expect_scores(end_with_unfinished(UNFINISHED_PATH, 0), "3 0");
    expect_event(end_with_unfinished(UNFINISHED_TOWER, 0), "{'feature': 'tower', 'points': 2}");
    expect_scores(end_with_unfinished(UNFINISHED_HOUSE, 0), "2 0"); /* and makes no keep */
    expect_scores(end_with_unfinished(UNFINISHED_PATH, 1), "0 0");
}
END_TEST

/* Seat 0 holds unfinished houses of one tile and of two. */
static struct test_game *end_with_two_houses(int wall_tiles)
{
    struct test_game *game = castle_with("'HCCC', 'HCCC', 'HCHC'");

    while (wall_tiles-- > 0)
        give(game, 0, UNFINISHED_HOUSE);
    play_moves(game, OPEN_HOUSE ELSEWHERE "place_tile 5 8 0; place_figure follower 5 8 N");
    return game;
}

START_TEST(wall_tiles_go_to_the_best_features_one_each)
{
    expect_scores(end_with_two_houses(1), "2 0");
    expect_scores(end_with_two_houses(2), "3 0");
}
END_TEST

START_TEST(rich_court_pays_four_a_market)
{
    struct test_game *game = castle_with("'HHCC', 'TCHC'");

    give(game, 0, RICH_COURT);
    give(game, 0, RICH_COURT);
    play_moves(game, "place_tile 5 1 90; place_figure follower 5 1 NNW; place_tile 4 1 0; pass");
    expect_scores(game, "8 0");
}
END_TEST

START_TEST(larger_keep_breaks_a_tie_but_needs_a_keep)
{
    struct test_game *game = castle_with("'HCCC', 'HCCC'");

    play_moves(game, HOUSE_OF_TWO OTHER_HOUSE_OF_TWO);
    expect_scores(game, "2 2");

    game = castle_with("'HCCC', 'HCCC'");
    give(game, 1, LARGER_KEEP);
    play_moves(game, HOUSE_OF_TWO OTHER_HOUSE_OF_TWO);
    expect_view(game, "{'keeps': [2, 4]}");
    expect_scores(game, "2 76");

    game = castle_with("'HCCC'");
    give(game, 0, LARGER_KEEP);
    play_moves(game, ELSEWHERE);
    expect_scores(game, "0 0");
}
END_TEST

START_TEST(five_points_count_at_the_end_and_win_no_wall_tile)
{
    struct test_game *game = castle_with("'HCCC'");

    set_score(game, 0, 30);
    give(game, 0, FIVE_POINTS);
    give(game, 0, FIVE_POINTS);
    play_moves(game, ELSEWHERE);
    expect_scores(game, "40 0");
    expect_first_tower(game, "{'seat': null}");
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "castle wall tiles", a_score_must_end_exactly_on_a_tower, the_towers_may_begin_elsewhere,
        a_tower_gives_one_tile_which_is_ready_in_the_next_own_turn,
        a_move_alone_turns_no_wall_tile_up, a_redeal_draws_on_all_unseen_tiles_and_no_others,
        the_order_of_scoring_decides_a_wall_tile, the_mover_scores_first_and_alone_may_double,
        double_house_serves_once_and_leaves_the_keep_alone, second_turn_may_wait_and_serves_once,
        an_unfinished_feature_pays_the_owner_who_has_its_wall_tile,
        wall_tiles_go_to_the_best_features_one_each, rich_court_pays_four_a_market,
        larger_keep_breaks_a_tie_but_needs_a_keep,
        five_points_count_at_the_end_and_win_no_wall_tile);
}
