/* The expert's search against a plain one, what its network sees, and the order of the levels. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "rules/appraiser.h"
#include "rules/bots/sampling.h"
#include "rules/carcassonne/carcassonne.h"
#include "rules/tiles/laying.h"
#include "tests/rules/bots/advising.h"
#include "tests/support/watching.h"

static const struct ruleset *const ruleset = &carcassonne_ruleset;

static struct test_game *game_with_tiles_left(int tiles, uint64_t seed)
{
    struct test_game *game = start_game(ruleset, 2, NULL);

    game->dice = dice_seeded(seed);
    while (ruleset->appraiser->turns_left(game->state) > tiles)
        play_randomly(game, 1);
    return game;
}

static uint32_t fixed_word(void *source, uint64_t position)
{
    (void)position;
    return *(uint32_t *)source;
}

START_TEST(listed_luck_draws_each_kind_by_its_share_of_the_bag)
{
    for (int tiles = 70; tiles > 0; tiles -= 23) {
        struct table *table = game_with_tiles_left(tiles, 1)->state;
        struct luck_outcome outcomes[MAX_OUTCOMES];
        int count = ruleset->appraiser->list_luck(table, outcomes), copies[MAX_KINDS];
        float sum = 0;

        bag_count_kinds(&table->bag, ALL_PILES, copies);
        for (int i = 0; i < count; i++) {
            struct dice dice = {.word = fixed_word, .source = &outcomes[i].word};
            int kind = bag_draw(&table->bag, ONLY_MAIN_PILE, &dice);

            pile_put(&table->bag, MAIN_PILE, kind, 1);
            ck_assert_float_eq_tol(outcomes[i].chance, (float)copies[kind] / (float)tiles, 1e-6);
            copies[kind] = 0;
            sum += outcomes[i].chance;
        }
        ck_assert_float_eq_tol(sum, 1, 1e-5);
    }
}
END_TEST

START_TEST(a_shuffle_draws_every_tile_once_in_each_turn)
{
    for (int tiles = 70; tiles > 0; tiles -= 32) {
        struct test_game *game = game_with_tiles_left(tiles, 1);
        struct table *table = malloc(game->size);
        int turns = tiles < MAX_SAMPLED_TURNS ? tiles : MAX_SAMPLED_TURNS;
        int drawn[MAX_SAMPLED_TURNS][MAX_KINDS] = {0}, copies[MAX_KINDS] = {0};
        uint32_t words[MAX_SAMPLED_TURNS];
        struct shuffle shuffle;

        ck_assert_ptr_nonnull(table);
        bag_count_kinds(&((struct table *)game->state)->bag, ALL_PILES, copies);
        shuffle_make(&shuffle, tiles, &game->dice);
        for (int scenario = 0; scenario < tiles; scenario++) {
            memcpy(table, game->state, game->size);
            shuffle_words(&shuffle, scenario, turns, words);
            for (int turn = 0; turn < turns; turn++)
                drawn[turn][bag_draw(&table->bag, ONLY_MAIN_PILE,
                                     &(struct dice){.word = fixed_word, .source = &words[turn]})]++;
        }
        for (int turn = 0; turn < turns; turn++)
            for (int kind = 0; kind < MAX_KINDS; kind++)
                ck_assert_int_eq(drawn[turn][kind], copies[kind]);
        free(table);
    }
}
END_TEST

/* With enough shuffles, the samples of two turns come to what trying every draw finds. */
START_TEST(samples_approach_the_mean_over_every_draw)
{
    struct test_game *game = game_with_tiles_left(7, 1);
    const struct thinking thinking = {.seed = 1, .positions = INT32_MAX};
    int seat = ruleset->to_act(game->state);
    const struct whole_turn *turns;
    struct seat_outlook near, far;
    struct samples samples = {0};
    struct searcher searcher;
    struct shuffle shuffle;

    ck_assert(searcher_open(&searcher, ruleset, &game->setup, &thinking));
    ck_assert(searcher_appraise_by(&searcher, ruleset->appraiser, game->state));

    struct lookahead *lookahead = lookahead_open(&searcher, game->state);

    lookahead_list(lookahead, &turns);
    lookahead_judge(lookahead, turns, (struct reach){.turns = 1, .width = 1}, &near);
    lookahead_judge(lookahead, turns, (struct reach){.turns = 2, .width = 1}, &far);
    for (int i = 0; i < 60; i++) {
        shuffle_make(&shuffle, 7, &searcher.dice);
        samples_add(&samples, lookahead, &searcher, turns, seat, &shuffle, 2);
    }
    ck_assert_float_gt(fabsf(far.leads[seat] - near.leads[seat]), 0.3);
    ck_assert_float_eq_tol(near.leads[seat] + samples_correction(&samples).lead, far.leads[seat],
                           0.1);
    lookahead_close(lookahead);
    searcher_close(&searcher);
}
END_TEST

/* The lead that `seat` can force when at most one tile is left, so that nothing is left to luck. */
static int forced_lead(void *state, size_t size, int seat)
{
    struct dice dice = dice_seeded(0);

    ruleset_settle(ruleset, state, &dice, NULL);
    if (ruleset->to_act(state) == NOBODY)
        return ruleset->score(state, seat) - ruleset->score(state, !seat);

    int sign = ruleset->to_act(state) == seat ? 1 : -1, best = INT16_MIN;
    size_t count;
    move_t *moves = all_moves(ruleset, state, &count);
    void *next = malloc(size);

    for (size_t i = 0; next && i < count; i++) {
        ruleset->play(memcpy(next, state, size), moves[i], NULL);

        int lead = sign * forced_lead(next, size, seat);
        best = lead > best ? lead : best;
    }
    free(next);
    free(moves);
    return sign * best;
}

START_TEST(the_last_two_tiles_are_played_exactly)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        struct test_game *game = game_with_tiles_left(1, seed);
        int seat = ruleset->to_act(game->state), best = forced_lead(game->state, game->size, seat);
        struct advice advice = advice_on(game, (struct thinking){BOT_EXPERT, .positions = 100000});

        ck_assert_float_eq(advice.moves[0].worth, best);
        ruleset->play(game->state, advice.moves[0].move, NULL);
        ck_assert_int_eq(forced_lead(game->state, game->size, seat), best);
    }
}
END_TEST

static float learnt_lead(void *memory, const void *state)
{
    float scores[MAX_SEATS];

    ruleset->appraiser->guess(memory, state, scores);
    return scores[0] - scores[1];
}

static void expect_fresh_guesses(const char *options)
{
    struct test_game *game = start_game(ruleset, 3, options);
    void *used = malloc(ruleset->appraiser->size), *fresh = malloc(ruleset->appraiser->size);

    ruleset->appraiser->start(used, game->state);
    for (; ruleset->to_act(game->state) != NOBODY; play_randomly(game, 1)) {
        ruleset->appraiser->start(fresh, game->state);
        ck_assert_float_eq(learnt_lead(used, game->state), learnt_lead(fresh, game->state));
    }
    ck_assert_float_eq(learnt_lead(used, game->state),
                       ruleset->score(game->state, 0) - ruleset->score(game->state, 1));
    free(used);
    free(fresh);
}

START_TEST(a_guess_does_not_depend_on_those_before_it)
{
    expect_fresh_guesses(NULL);
    expect_fresh_guesses("{'expansions': ['traders_and_builders', 'princess_and_dragon']}");
}
END_TEST

/* Seat 0's mean lead in paired games, at a budget that just lets a bot see all its turns. */
static double mean_lead(enum bot_level first, enum bot_level second, int games)
{
    double lead = 0;

    for (int number = 0; number < games; number++) {
        struct test_game *game = start_game(ruleset, 2, NULL);
        int own = number % 2;

        game->dice = dice_seeded((uint64_t)number / 2);
        for (int seat, step = 0; (seat = ruleset->to_act(game->state)) != NOBODY; step++) {
            struct thinking thinking = {seat == own ? first : second,
                                        (uint64_t)number * 1000 + step, .positions = 200};

            ruleset->play(game->state, advice_on(game, thinking).moves[0].move, NULL);
            settle_game(game);
        }
        lead += ruleset->score(game->state, own) - ruleset->score(game->state, !own);
    }
    return lead / games;
}

/* This fails if the inputs have changed and the network was not trained again. */
START_TEST(the_network_beats_the_forecast)
{
    ck_assert_double_gt(mean_lead(BOT_EXPERT, BOT_SKILLED, 16), 3);
}
END_TEST

START_TEST(care_pays)
{
    ck_assert_double_gt(mean_lead(BOT_SKILLED, BOT_CASUAL, 16), 3);
}
END_TEST

START_TEST(noticing_more_moves_pays)
{
    ck_assert_double_gt(mean_lead(BOT_FIRST_NOVICE, BOT_RANDOM, 30), 3);
    ck_assert_double_gt(mean_lead(BOT_LAST_NOVICE, BOT_FIRST_NOVICE + 2, 10), 20);
    ck_assert_double_gt(mean_lead(BOT_GREEDY, BOT_LAST_NOVICE, 30), 3);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "expert", listed_luck_draws_each_kind_by_its_share_of_the_bag,
        a_shuffle_draws_every_tile_once_in_each_turn, samples_approach_the_mean_over_every_draw,
        the_last_two_tiles_are_played_exactly, a_guess_does_not_depend_on_those_before_it,
        the_network_beats_the_forecast, care_pays, noticing_more_moves_pays);
}
