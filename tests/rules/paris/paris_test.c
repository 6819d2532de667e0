/* PARIS, trick by trick. */
#include <string.h>

#include "rules/paris/game.h"
#include "rules/paris/paris.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

static card_set cards_named(const char *names)
{
    card_set cards = 0;

    for (int card = 0; card < CARDS; card++)
        if (strstr(names, card_names[card].name))
            cards |= card_only(card);
    return cards;
}

/* Puts both hands back in the pack, and takes these from it instead. */
static void hold(struct test_game *game, card_set first, card_set second)
{
    struct paris *state = game->state;

    state->pack = (state->pack | state->held[0] | state->held[1]) & ~(first | second);
    state->held[0] = first;
    state->held[1] = second;
}

static struct test_game *short_game(const char *first, const char *second)
{
    struct test_game *game = start_game(&paris_ruleset, 2, NULL);

    hold(game, cards_named(first), cards_named(second));
    return game;
}

/* Plays a deal of the full game in which seat 0 takes just the tricks that are marked: before
 * each, the winner is handed a king and the loser an ace. */
static void play_deal(struct test_game *game, const char *taken)
{
    struct paris *state = game->state;

    for (; *taken; taken++) {
        int winner = *taken == 'x' ? 0 : 1;

        state->held[winner] = cards_named("KS");
        state->held[!winner] = cards_named("AS");
        play_moves(game, winner == state->leader ? "play KS; play AS" : "play AS; play KS");
    }
}

START_TEST(the_higher_card_takes_the_trick_and_of_equals_the_second)
{
    struct test_game *game = short_game("AS 9H", "2H 9S");

    expect_moves(game, "play AS; play 9H; challenge AS; challenge 9H");
    play_moves(game, "play 9H");
    expect_turn(game, 1, "follow");
    expect_moves(game, "play 2H; play 9S");
    play_moves(game, "play 9S");
    expect_scores(game, "0 1");
    expect_json(game_events(game, "draw"), "[{'seat': 1, 'count': 1}, {'seat': 0, 'count': 1}]");
    expect_turn(game, 1, "lead");

    play_moves(game, "play 2h; play as");
    expect_scores(game, "0 3");
    expect_view(game, "{'number': 3, 'pack': 18, 'hands': [{'count': 2}, {'count': 2}]}");
}
END_TEST

START_TEST(an_accepted_challenge_takes_two_tricks)
{
    struct test_game *game = short_game("KS 3H", "QH 4S");

    play_moves(game, "challenge KS");
    expect_turn(game, 1, "answer");
    expect_moves(game, "accept QH; accept 4S; refuse QH; refuse 4S");
    play_moves(game, "accept QH");
    expect_event(game, "{'type': 'accept', 'card': 'QH', 'against': 'KS'}");
    expect_scores(game, "3 0");
    expect_turn(game, 0, "lead");
    expect_json(game_view_for(game, seat_only(1)),
                "{'number': 3, 'pack': 18, 'tricks': [{'kind': 'accepted', 'cards': "
                "[{'card': 'KS'}, {'card': 'QH'}, {'card': null}, {'card': '4S'}]}]}");
}
END_TEST

START_TEST(a_refused_card_stays_hidden)
{
    struct test_game *game = short_game("2S 3H", "QH 4S");

    play_moves(game, "challenge 2S; refuse 4S");
    expect_scores(game, "1 0");
    expect_turn(game, 0, "lead");
    play_randomly(game, 99);
    expect_json(json_at(game_view_for(game, seat_only(1)), "tricks.0.cards"),
                "[{'card': null, 'face_up': false}, {'card': '4S', 'face_up': true}]");
    expect_json(json_at(game_view_for(game, NO_SEATS), "tricks.0.cards.0"), "{'card': null}");
    expect_json(json_at(game_view_for(game, seat_only(0)), "tricks.0.cards.0"), "{'card': '2S'}");
    expect_json(json_at(game_view(game), "tricks.0.cards.0"), "{'card': '2S'}");
}
END_TEST

START_TEST(senseless_moves_are_refused)
{
    struct test_game *game = short_game("2S 3H", "QH 4S");

    expect_refusal(game, "play QH", "card_not_held");
    expect_refusal(game, "play 2C", "card_not_held");
    expect_refusal(game, "play 1S", "unknown_value");
    expect_refusal(game, "accept 2S", "wrong_phase");
    play_moves(game, "challenge 2S");
    expect_refusal(game, "play QH", "wrong_phase");
    expect_refusal(game, "challenge QH", "wrong_phase");
    expect_refusal(game, "refuse 2S", "card_not_held");
}
END_TEST

START_TEST(the_last_trick_cannot_be_challenged)
{
    struct test_game *game = start_game(&paris_ruleset, 2, NULL);

    /* Six accepted challenges leave it, and the last of them finds two cards in the pack. */
    for (int move = 0; move < 12; move++)
        play_moves(game, json_string_value(json_array_get(game_moves(game), move % 2 ? 0 : 2)));
    expect_view(game, "{'number': 13, 'pack': 0, 'hands': [{'count': 1}, {'count': 1}]}");
    expect_refusal(game, "challenge AS", "last_trick");
    play_randomly(game, 2);
    expect_over(game);
}
END_TEST

START_TEST(in_the_full_game_each_seat_picks_its_discard)
{
    struct test_game *game = start_game(&paris_ruleset, 2, "{'version': 'full'}");

    hold(game, 0x1111111111111, 0x2222222222222); /* spades against hearts */
    play_moves(game, "challenge 5S; accept 5H");
    expect_scores(game, "0 3");
    expect_turn(game, 0, "discard");
    expect_refusal(game, "discard 5S", "card_not_held");
    play_moves(game, "discard AS");
    reload_game(game);
    expect_turn(game, 1, "discard");
    play_moves(game, "discard 2H");
    expect_turn(game, 1, "lead");
    expect_view(game, "{'number': 3, 'pack': 26, 'hands': [{'count': 11}, {'count': 11}]}");
}
END_TEST

START_TEST(a_full_game_is_won_early_by_55_or_100)
{
    struct test_game *game = start_game(&paris_ruleset, 2, "{'version': 'full'}");

    play_deal(game, "xxxxxxxxxx...");
    expect_scores(game, "55 36");
    expect_over(game);

    game = start_game(&paris_ruleset, 2, "{'version': 'full'}");
    play_deal(game, ".xxxxxxxxx...");
    expect_turn(game, 1, "lead");
    expect_view(game, "{'deal': 2, 'pack': 0}");
    play_deal(game, "xxxxxx....x.x");
    expect_scores(game, "99 83");
    expect_turn(game, 0, "lead");
    expect_view(game, "{'deal': 3, 'pack': 26}");
    play_deal(game, ".............");
    expect_over(game);
    expect_ranks(game, "2 1");

    game = start_game(&paris_ruleset, 2, "{'version': 'full'}");
    play_deal(game, ".xxxxxxxxx...");
    play_deal(game, ".........xxxx");
    expect_scores(game, "100 82");
    expect_over(game);
}
END_TEST

START_TEST(every_deal_adds_up_to_91)
{
    int kinds[TRICK_REFUSED + 1] = {0}, lengths[PARIS_DEALS + 1] = {0};

    for (int seed = 0; seed < 600; seed++) {
        bool full = seed % 2;
        struct test_game *game =
            lay_out_game(&paris_ruleset, 2, full ? "{'version': 'full'}" : NULL);
        const struct paris *state = game->state;
        card_set used[2] = {0};

        seed_game(game, (uint64_t)seed);
        settle_game(game);
        play_randomly(game, 99);
        expect_over(game);
        for (int deal = 0; deal <= state->deal; deal++)
            ck_assert_int_eq(state->points[deal][0] + state->points[deal][1], 91);
        for (int i = 0; i < state->trick_count; i++) {
            kinds[state->tricks[i].kind]++;
            for (int place = 0; place < state->tricks[i].laid; place++)
                used[state->tricks[i].deal / 2] |= card_only(state->tricks[i].cards[place]);
        }
        ck_assert_int_eq(cards_count(used[0]) + cards_count(used[1]), 26 * (state->deal + 1));
        ck_assert(full || used[0] == SPADES_AND_HEARTS);
        lengths[state->deal + 1] += full;
    }
    ck_assert(kinds[TRICK_PLAIN] && kinds[TRICK_ACCEPTED] && kinds[TRICK_REFUSED]);
    ck_assert(lengths[1] && lengths[2] && lengths[3]);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("paris", the_higher_card_takes_the_trick_and_of_equals_the_second,
                    an_accepted_challenge_takes_two_tricks, a_refused_card_stays_hidden,
                    senseless_moves_are_refused, the_last_trick_cannot_be_challenged,
                    in_the_full_game_each_seat_picks_its_discard,
                    a_full_game_is_won_early_by_55_or_100, every_deal_adds_up_to_91);
}
