/* The Count: entering the City, and redeploying from it. */
#include "tests/rules/carcassonne/turns.h"

#define COUNT "'expansions': ['count']"

/* With the deck "G E", seat 1 completes a city for seat 0, and may enter the City. */
#define GIFT_TO_0 "2 1 0 follower E; 3 1 270"
/* After that, with "B U A", seat 0 completes a road for seat 1. */
#define GIFT_TO_1 "0 -2 0; -3 -1 0 follower E; -4 -1 270"

static struct test_game *after_gift(const char *options, const char *deck, const char *entry)
{
    struct test_game *game = deal(options, deck);

    take_turns(game, GIFT_TO_0);
    play_moves(game, entry);
    reload_game(game);
    return game;
}

START_TEST(the_city_lies_in_three_rows_of_four)
{
    json_t *view = game_view(deal(COUNT, "B"));

    expect_json(json_at(view, "tiles.0"), "{'tile': 'CO01', 'x': -2, 'y': -1}");
    expect_json(json_at(view, "tiles.11"), "{'tile': 'CO12', 'x': 1, 'y': 1}");
    expect_json(view, "{'figures': [{'figure': 'count', 'seat': null, 'quarter': 'castle'}]}");
}
END_TEST

START_TEST(paying_only_another_seat_opens_the_city_and_then_moves_the_count)
{
    struct test_game *game = deal(COUNT, "G E B");

    take_turns(game, GIFT_TO_0);
    expect_turn(game, 1, "enter_city");
    expect_moves(game, "enter_city follower castle; enter_city follower blacksmith;"
                       "enter_city follower cathedral; enter_city follower market; pass");
    expect_refusal(game, "enter_city big_follower castle", "figure_not_in_game");
    play_moves(game, "enter_city follower market");
    expect_view(game, "{'supply': [{'follower': 7}, {'follower': 6}]}");
    expect_turn(game, 1, "count");
    expect_moves(game, "move_count blacksmith; move_count cathedral; move_count market; pass");
    expect_refusal(game, "move_count castle", "count_already_there");
    expect_turn(after_gift(COUNT, "G E B", "pass"), 0, "tile");
}
END_TEST

START_TEST(the_city_stays_shut_if_the_mover_or_nobody_was_paid)
{
    struct test_game *own = deal(COUNT, "E B");
    struct test_game *unheld = deal(COUNT, "E B");

    take_turns(own, "2 1 270 follower W");
    expect_turn(own, 1, "tile");
    take_turns(unheld, "2 1 270");
    expect_turn(unheld, 1, "tile");
}
END_TEST

START_TEST(without_farms_the_market_is_closed)
{
    struct test_game *game = deal(COUNT ", 'farms': 'none'", "G E B");

    take_turns(game, GIFT_TO_0);
    expect_refusal(game, "enter_city follower market", "no_farms");
    play_moves(game, "enter_city follower castle");
    expect_moves(game, "move_count blacksmith; move_count cathedral; pass");
    expect_refusal(game, "move_count market", "no_farms");
}
END_TEST

START_TEST(a_follower_rides_out_to_share_an_occupied_road)
{
    struct test_game *game = after_gift(COUNT, "G E U A B", "enter_city follower blacksmith; pass");

    take_turns(game, "-3 -1 0 follower E; -4 -1 270");
    expect_turn(game, 1, "redeploy");
    expect_moves(game, "redeploy follower -4 -1 E; pass");
    expect_refusal(game, "redeploy follower 1 -1 N", "not_being_scored");
    expect_refusal(game, "redeploy big_follower -4 -1 E", "quarter_empty");
    play_moves(game, "redeploy follower -2 -1 W");
    expect_scores(game, "9 3");
    expect_turn(game, 0, "tile");
}
END_TEST

START_TEST(nobody_leaves_the_quarter_of_the_count)
{
    struct test_game *game =
        after_gift(COUNT, "G E U A B", "enter_city follower blacksmith; move_count blacksmith");

    take_turns(game, "-3 -1 0 follower E; -4 -1 270");
    expect_scores(game, "9 0");
    expect_turn(game, 1, "enter_city");
}
END_TEST

START_TEST(the_mover_redeploys_last)
{
    struct test_game *game =
        after_gift(COUNT, "G E B U A A B", "enter_city follower blacksmith; move_count blacksmith");

    take_turns(game, GIFT_TO_1);
    play_moves(game, "enter_city follower blacksmith; move_count castle");
    take_turns(game, "1 -2 0");
    expect_turn(game, 0, "redeploy");
    play_moves(game, "redeploy follower 1 -2 S");
    reload_game(game);
    expect_turn(game, 1, "redeploy");
    play_moves(game, "pass");
    expect_scores(game, "8 3");
    expect_turn(game, 1, "enter_city");
}
END_TEST

START_TEST(the_last_round_starts_after_the_seat_that_laid_the_last_tile)
{
    struct test_game *game = after_gift(COUNT, "G E B U A", "enter_city follower market; pass");

    take_turns(game, GIFT_TO_1);
    play_moves(game, "enter_city follower cathedral; pass");
    expect_turn(game, 1, "redeploy");
    ck_assert(game_lists(game, "redeploy follower 1 -1 NNE"));
    /* This field has the City and the city that the first two tiles completed. */
    play_moves(game, "redeploy follower 1 0 ENE");
    expect_turn(game, 0, "redeploy");
    expect_moves(game, "redeploy follower 0 -2 C; redeploy follower -4 -1 C; pass");
    play_moves(game, "redeploy follower 0 -2 C");
    expect_over(game);
    expect_scores(game, "10 9");
}
END_TEST

START_TEST(market_only_keeps_the_other_quarters_shut_at_the_end)
{
    const char *entry = "enter_city follower blacksmith; pass";

    expect_turn(after_gift(COUNT, "G E", entry), 1, "redeploy");
    expect_over(after_gift(COUNT ", 'final_redeploy': 'market_only'", "G E", entry));
    expect_turn(after_gift(COUNT ", 'final_redeploy': 'market_only'", "G E",
                           "enter_city follower market; pass"),
                1, "redeploy");
}
END_TEST

START_TEST(the_city_feeds_farmers_in_each_way_of_farming)
{
    static const char *const cases[][2] = {
        {COUNT, "6 3"},
        {COUNT ", 'farms': 'by_city'", "3 0"},
        {COUNT ", 'farms': 'once_per_city'", "3 3"},
    };

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct test_game *game = deal(cases[i][0], "B B B");

        take_turns(game, "0 -2 0 follower NNW; 2 0 0 follower NNW; -3 0 0 follower NNW");
        expect_scores(game, cases[i][1]);
    }
}
END_TEST

START_TEST(the_city_counts_for_the_king_but_is_no_size_to_beat)
{
    struct test_game *game = deal("'expansions': ['count', 'king_and_scout']", "E");

    take_turns(game, "2 1 270");
    expect_view(game, "{'king': {'seat': 0, 'tiles': 2}}");
    expect_scores(game, "2 0");
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "carcassonne count", the_city_lies_in_three_rows_of_four,
        paying_only_another_seat_opens_the_city_and_then_moves_the_count,
        the_city_stays_shut_if_the_mover_or_nobody_was_paid, without_farms_the_market_is_closed,
        a_follower_rides_out_to_share_an_occupied_road, nobody_leaves_the_quarter_of_the_count,
        the_mover_redeploys_last, the_last_round_starts_after_the_seat_that_laid_the_last_tile,
        market_only_keeps_the_other_quarters_shut_at_the_end,
        the_city_feeds_farmers_in_each_way_of_farming,
        the_city_counts_for_the_king_but_is_no_size_to_beat);
}
