/* Positions whose right move is known, and what Carcassonne's guesses see. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rules/carcassonne/carcassonne.h"
#include "rules/high_deck/high_deck.h"
#include "tests/rules/bots/advising.h"
#include "tests/support/watching.h"

static struct test_game *after(const char *options, const char *moves)
{
    struct test_game *game = start_game(&carcassonne_ruleset, 2, options);

    play_moves(game, moves);
    return game;
}

static float lead_by(void (*guess)(const void *, float *), const struct test_game *game)
{
    float scores[2];

    guess(game->state, scores);
    return scores[0] - scores[1];
}

START_TEST(the_last_tile_is_played_for_its_exact_worth)
{
    for (enum bot_level level = BOT_GREEDY; level < BOT_FIRST_NOVICE; level++) {
        struct test_game *game = start_game(&carcassonne_ruleset, 2, "{'deck': ['E']}");
        struct advice advice = advice_on(game, (struct thinking){level, .positions = 5000});

        ck_assert_float_eq(advice.moves[0].worth, 4);
        ck_assert_float_eq(advice.moves[1].worth, 1);
        ck_assert_str_eq(move_by(game, level, 5000), "place_tile 0 -1 180");
        play_moves(game, "place_tile 0 -1 180");
        ck_assert_str_eq(move_by(game, level, 5000), "place_figure follower 0 -1 S");
    }
}
END_TEST

/* The best lead that seat 0 can force, by trying everything. The deck leaves nothing to luck. */
static int solved_lead(const struct test_game *game, void *state)
{
    const struct ruleset *ruleset = game->ruleset;
    struct dice dice = dice_seeded(0);

    ruleset_settle(ruleset, state, &dice, NULL);
    if (ruleset->to_act(state) == NOBODY)
        return ruleset->score(state, 0) - ruleset->score(state, 1);

    int sign = ruleset->to_act(state) == 0 ? 1 : -1, best = INT16_MIN;
    size_t count;
    move_t *moves = all_moves(ruleset, state, &count);
    void *next = malloc(game->size);

    for (size_t i = 0; next && i < count; i++) {
        ruleset->play(memcpy(next, state, game->size), moves[i], NULL);

        int lead = sign * solved_lead(game, next);
        best = lead > best ? lead : best;
    }
    free(next);
    free(moves);
    return sign * best;
}

static bool keeps_the_best_lead(const char *options, enum bot_level level)
{
    struct test_game *game = start_game(&carcassonne_ruleset, 2, options);
    int best = solved_lead(game, game->state);

    for (int move = 0; move < 2; move++)
        play_moves(game, move_by(game, level, 20000));
    return solved_lead(game, game->state) == best;
}

START_TEST(strong_finds_the_best_play_of_short_decks)
{
    static const char kinds[] = "BEGLNU";
    int greedy_errs = 0;

    for (const char *first = kinds; *first; first++) {
        for (const char *second = kinds; *second; second++) {
            char deck[32];

            (void)snprintf(deck, sizeof deck, "{'deck': ['%c', '%c']}", *first, *second);
            ck_assert_msg(keeps_the_best_lead(deck, BOT_STRONG), "%s", deck);
            greedy_errs += !keeps_the_best_lead(deck, BOT_GREEDY);
        }
    }
    ck_assert_int_gt(greedy_errs, 0);
}
END_TEST

#define KNIGHT "place_tile 0 -1 90; place_figure follower 0 -1 N"

START_TEST(the_forecast_knows_whether_a_city_can_be_closed)
{
    struct test_game *caps = after("{'deck': ['F', 'B', 'E', 'E', 'E', 'E', 'U', 'U']}", KNIGHT);
    struct test_game *none = after("{'deck': ['F', 'B', 'U', 'U', 'U', 'U', 'U', 'U']}", KNIGHT);

    ck_assert_float_eq(lead_by(carcassonne_ruleset.estimate, caps),
                       lead_by(carcassonne_ruleset.estimate, none));
    ck_assert_float_gt(lead_by(carcassonne_ruleset.forecast, caps),
                       lead_by(carcassonne_ruleset.forecast, none) + 2);
}
END_TEST

START_TEST(a_follower_in_hand_is_worth_less_as_the_game_ends)
{
    const char *farmer = "place_tile 0 1 0; place_figure follower 0 1 SSE";
    struct test_game *late = after("{'deck': ['U', 'U']}", farmer);
    struct test_game *early = after("{'deck': ['U', 'U', 'U', 'U', 'U', 'U', 'U', 'U']}", farmer);

    ck_assert_float_eq(lead_by(carcassonne_ruleset.estimate, late), 0);
    ck_assert_float_lt(lead_by(carcassonne_ruleset.estimate, early), 0);
}
END_TEST

START_TEST(guesses_end_as_the_scores)
{
    for (const struct ruleset *const *ruleset = rulesets; *ruleset; ruleset++) {
        struct test_game *game = start_game(*ruleset, (*ruleset)->min_seats, NULL);
        void (*const guesses[])(const void *, float *) = {(*ruleset)->estimate,
                                                          (*ruleset)->forecast};
        float scores[MAX_SEATS];

        play_randomly(game, INT32_MAX);
        for (int i = 0; i < 2 && guesses[i]; i++) {
            guesses[i](game->state, scores);
            /* A fraction of a point may stand for a tie-break. */
            for (int seat = 0; seat < game->setup.seats; seat++)
                ck_assert_float_eq_tol(scores[seat], (*ruleset)->score(game->state, seat), 0.5F);
        }
    }
}
END_TEST

START_TEST(a_partner_is_no_rival)
{
    const struct ruleset *ruleset = &high_deck_ruleset;

    ck_assert_uint_eq(ruleset_rivals(ruleset, start_game(ruleset, 4, NULL)->state, 4, 1),
                      seat_only(0) | seat_only(2));
    ck_assert_uint_eq(ruleset_rivals(ruleset, start_game(ruleset, 3, NULL)->state, 3, 0),
                      seat_only(1) | seat_only(2));
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("judgement", the_last_tile_is_played_for_its_exact_worth,
                    strong_finds_the_best_play_of_short_decks,
                    the_forecast_knows_whether_a_city_can_be_closed,
                    a_follower_in_hand_is_worth_less_as_the_game_ends, guesses_end_as_the_scores,
                    a_partner_is_no_rival);
}
