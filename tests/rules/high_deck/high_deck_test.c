/* High Deck, in deals worked out from the rules. */
#include <string.h>

#include "rules/high_deck/game.h"
#include "rules/high_deck/high_deck.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

static struct card_pile pile_of(const char *cards, size_t length)
{
    static const char letters[] = "KPFLVSCM";
    struct card_pile pile = {0};

    for (size_t i = 0; i < length; i++)
        pile.of[strchr(letters, cards[i]) - letters]++;
    return pile;
}

/* The four hands by number, with a space between them. */
static void hold(struct test_game *game, const char *hands)
{
    for (size_t hand = 0; hand < HANDS; hand++)
        ((struct high_deck *)game->state)->held[hand] =
            pile_of(hands + hand * (HAND_SIZE + 1), HAND_SIZE);
    reload_game(game); /* which refuses all but a true pack */
}

static void play_cards(struct test_game *game, const char *cards)
{
    char buffer[400];
    struct text moves = text_in(buffer, sizeof buffer);

    for (; *cards; cards++)
        if (*cards != ' ')
            text_add(&moves, "play %c;", *cards);
    play_moves(game, moves.chars);
}

static int total_of(int tricks, const char *prizes)
{
    struct tally tally;

    return winnings_tally(&(struct winnings){tricks, pile_of(prizes, strlen(prizes))}, 1, &tally);
}

START_TEST(prizes_of_one_kind_multiply)
{
    ck_assert_int_eq(total_of(3, ""), 30);
    ck_assert_int_eq(total_of(0, "LFPK"), 10 + 20 + 30 + 40);
    ck_assert_int_eq(total_of(0, "MCSV"), 10 + 20 + 30 + 40);
    ck_assert_int_eq(total_of(1, "KV"), 10 + 40 + 40);
    ck_assert_int_eq(total_of(1, "KK"), 10 + 2 * 80);
    ck_assert_int_eq(total_of(2, "SSSL"), 20 + 3 * 90 + 10);
    ck_assert_int_eq(total_of(4, "FFFFMM"), 40 + 4 * 80 + 2 * 20);
}
END_TEST

START_TEST(only_the_opponents_equals_and_discards_are_prizes)
{
    struct test_game *game = start_game(&high_deck_ruleset, 4, NULL);

    expect_json(game_options(game), "{'deals': 4}");
    hold(game, "KKPPFFLV KPFLLLVS KPFVVSSS CCCCMMMM");
    expect_refusal(game, "play M", "card_not_held");
    play_cards(game, "K");
    expect_moves(game, "play K; play P; play F; play L");
    expect_refusal(game, "play V", "must_follow");

    /* The first K takes it. Its partner's K is no prize. */
    play_cards(game, "KKC");
    expect_event(game, "{'type': 'trick', 'seat': 0, 'prizes': ['K', 'C']}");
    /* A lower card that follows is none, nor is the winner's partner's discard. */
    play_cards(game, "LPFM");
    expect_event(game, "{'type': 'trick', 'seat': 1, 'prizes': []}");
    expect_turn(game, 1, "play");
    play_cards(game, "SVMV");
    expect_event(game, "{'type': 'trick', 'seat': 2, 'prizes': []}");
    expect_view(game, "{'teams': [{'tricks': 2, 'total': 80}, {'tricks': 1, 'total': 10}]}");
    expect_scores(game, "0 0 0 0");
}
END_TEST

START_TEST(the_higher_team_scores_its_total)
{
    struct test_game *game = start_game(&high_deck_ruleset, 4, "{'deals': 2}");

    hold(game, "KKKKPPPP VVVVSSSS FFFFLLLL CCCCMMMM");
    play_cards(game, "KVFC KVFC KVFC KVFC PSLM PSLM PSLM PSLM");
    /* Eight tricks, and four each of V, S, C and M counted four times. */
    expect_scores(game, "1680 0 1680 0");
    expect_event(game, "{'type': 'score', 'seat': 2, 'causes': [{'count': 8, 'points': 80}, "
                       "{'count': 16, 'points': 1600}]}");
    expect_turn(game, 1, "play");
    expect_view(game, "{'deal': 2, 'sheet': [{'totals': [1680, 0]}], 'teams': [{'total': 0}, {}]}");
}
END_TEST

START_TEST(on_a_tie_neither_team_scores)
{
    struct test_game *game = start_game(&high_deck_ruleset, 4, "{'deals': 1}");

    hold(game, "KKPPCCMM FFLLVVSS KKPPCCMM FFLLVVSS");
    play_cards(game, "KFKF KFKF PLPL PLPL CVCV VCVC SMSM SMSM");
    expect_view(game, "{'sheet': [{'totals': [40, 40]}]}");
    expect_scores(game, "0 0 0 0");
    expect_over(game);
}
END_TEST

START_TEST(the_dummy_is_laid_out_after_the_first_lead)
{
    struct test_game *game = start_game(&high_deck_ruleset, 3, NULL);

    hold(game, "KKKKPPPP FFFFLLLL CCCCMMMM VVVVSSSS");
    expect_json(json_at(game_view_for(game, seat_only(2)), "hands.3"),
                "{'seat': 2, 'dummy': true, 'cards': null}");
    play_cards(game, "K");
    expect_json(json_at(game_view_for(game, NO_SEATS), "hands"),
                "[{'cards': null}, {'cards': null}, {'cards': null}, "
                "{'cards': ['V', 'V', 'V', 'V', 'S', 'S', 'S', 'S']}]");
    expect_turn(game, 2, "play");
    expect_moves(game, "play V; play S");
    expect_refusal(game, "play C", "card_not_held");
}
END_TEST

START_TEST(the_dummys_seat_scores_all_and_its_opponents_half)
{
    struct test_game *game = start_game(&high_deck_ruleset, 3, NULL);

    hold(game, "KKKKPPPP FFFFLLLL CCCCMMMM VVVVSSSS");
    play_cards(game, "KVFC KVFC KVFC KVFC PSLM PSLM PSLM PSLM");
    expect_scores(game, "840 840 0");

    /* Seat 1 leads, and seat 0's dummy takes every trick, with no prize but seat 2's cards. */
    expect_turn(game, 1, "play");
    hold(game, "CCCCMMMM FFFFLLLL VVVVSSSS KKKKPPPP");
    play_cards(game, "FKVC KVCF KVCF KVCF PSML PSML PSML PSML");
    expect_scores(game, "2040 840 0");

    expect_turn(game, 2, "play");
    expect_view(game, "{'hands': [{'team': 0}, {'team': 1}, {'team': 0}, {'seat': 1, 'team': 1}]}");
    play_randomly(game, 32);
    expect_over(game);
    expect_setup_refusal(&high_deck_ruleset, 3, "{'deals': 4}", "uneven_deals");
}
END_TEST

START_TEST(a_redeal_minds_who_did_not_follow)
{
    struct test_game *game = start_game(&high_deck_ruleset, 4, NULL);
    const struct high_deck *state = game->state;
    int unlike_the_truth = 0;

    hold(game, "KKPPFFLV KPFLLLVS KPFVVSSS CCCCMMMM");
    play_cards(game, "KKKC");
    for (int redeal = 0; redeal < 20; redeal++) {
        high_deck_redeal(game->state, seat_only(0), &game->dice);
        ck_assert_int_eq(pile_count_of(&state->held[3], MINOR), 7);
        unlike_the_truth += state->held[3].of[HIERARCHY_RANKS] > 0;
    }
    ck_assert_int_gt(unlike_the_truth, 0);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "high deck", prizes_of_one_kind_multiply, only_the_opponents_equals_and_discards_are_prizes,
        the_higher_team_scores_its_total, on_a_tie_neither_team_scores,
        the_dummy_is_laid_out_after_the_first_lead,
        the_dummys_seat_scores_all_and_its_opponents_half, a_redeal_minds_who_did_not_follow);
}
