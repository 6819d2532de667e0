/* What every bot keeps to in every ruleset: legal moves, no peeking, its budget and its memory. */

#include "api/base/cores.h"
#include "rules/bots/simulation.h"
#include "rules/carcassonne/carcassonne.h"
#include "rules/high_deck/high_deck.h"
#include "rules/paris/paris.h"
#include "tests/rules/bots/advising.h"
#include "tests/rules/carcassonne/turns.h"

static bool is_over(const struct test_game *game)
{
    return game->ruleset->to_act(game->state) == NOBODY;
}

/* The levels take turns, and now and then one has hardly any budget. Zilch's exact play is slow,
 * so long games go on at random between the bots' moves. */
static void play_out(struct test_game *game)
{
    for (int step = 0; !is_over(game); step++) {
        struct thinking thinking = {step % BOT_LEVELS, (uint64_t)step,
                                    .positions = step % 7 ? 500 : 1 + step % 5};

        game->ruleset->play(game->state, advice_on(game, thinking).moves[0].move, NULL);
        settle_game(game);
        play_randomly(game, step / 10);
    }
}

START_TEST(moves_are_legal_in_every_ruleset)
{
    for (const struct ruleset *const *ruleset = rulesets; *ruleset; ruleset++) {
        play_out(start_game(*ruleset, (*ruleset)->min_seats, NULL));
        play_out(start_game(*ruleset, (*ruleset)->max_seats, NULL));
    }
    play_out(start_game(&carcassonne_ruleset, 3, "{" EVERY_EXPANSION "}"));
}
END_TEST

/* In how many positions of a game the advice changes with what the seat to act may not see. */
static int count_peeks(struct test_game *game, const struct ruleset *as_told, enum bot_level level)
{
    const struct ruleset *ruleset = game->ruleset;
    struct thinking thinking = {level, 5, .positions = 1500};
    int peeks = 0;

    for (int step = 0; !is_over(game); play_randomly(game, 1 + step++ / 2)) {
        game->ruleset = as_told;

        struct advice before = advice_on(game, thinking);

        ruleset->redeal(game->state, seat_only(ruleset->to_act(game->state)), &game->dice);

        struct advice after = advice_on(game, thinking);

        peeks += !same_advice(&before, &after);
        game->ruleset = ruleset;
    }
    return peeks;
}

START_TEST(advice_is_the_same_whatever_is_hidden)
{
    for (enum bot_level level = 0; level < BOT_LEVELS; level++) {
        for (const struct ruleset *const *ruleset = rulesets; *ruleset; ruleset++)
            if ((*ruleset)->redeal)
                ck_assert_msg(!count_peeks(start_game(*ruleset, (*ruleset)->min_seats,
                                                      (*ruleset)->tile_sets ? "{'hand': 2}" : NULL),
                                           *ruleset, level),
                              "%s peeks in %s", bot_levels[level].name, (*ruleset)->name);
        ck_assert(!count_peeks(start_game(&paris_ruleset, 2, "{'version': 'full'}"), &paris_ruleset,
                               level));
        ck_assert(!count_peeks(start_game(&high_deck_ruleset, 4, NULL), &high_deck_ruleset, level));
    }
}
END_TEST

START_TEST(a_bot_that_peeks_is_caught)
{
    struct ruleset open_handed = paris_ruleset;

    open_handed.redeal = NULL;
    ck_assert(count_peeks(start_game(&paris_ruleset, 2, NULL), &open_handed, BOT_GREEDY));
    ck_assert(count_peeks(start_game(&paris_ruleset, 2, NULL), &open_handed, BOT_STRONG));
}
END_TEST

/* A clock on which each guess takes a millisecond, and nothing else takes any time. */
static int64_t guesses;

static void counted_guess(const void *state, float *scores)
{
    guesses++;
    carcassonne_ruleset.forecast(state, scores);
}

static int64_t clock_of_guesses(void)
{
    return guesses * 1000;
}

static int64_t thought_ms(struct test_game *game, enum bot_level level, int budget_ms)
{
    static struct ruleset counted;

    counted = carcassonne_ruleset;
    counted.estimate = counted.forecast = counted_guess;
    game->ruleset = &counted;
    guesses = 0;
    advice_on(game, (struct thinking){level, 1, budget_ms, .microseconds = clock_of_guesses});
    return guesses;
}

START_TEST(a_mega_game_keeps_to_the_budget)
{
    struct test_game *game = start_game(&carcassonne_ruleset, 6, "{'copies': 77, 'followers': 50}");

    play_randomly(game, 2 * 4000);
    ck_assert_uint_gt(game->ruleset->moves(game->state, NULL, 0), 100);
    for (enum bot_level level = BOT_GREEDY; level < BOT_LEVELS; level++) {
        int64_t thought = thought_ms(game, level, 30);

        ck_assert_int_ge(thought, 30);
        ck_assert_int_le(thought, 30 + TURN_DEPTH);
    }
}
END_TEST

START_TEST(a_search_stops_when_its_time_is_up)
{
    struct test_game *game = start_game(&carcassonne_ruleset, 2, NULL);

    play_randomly(game, 2 * 20);

    int64_t thought = thought_ms(game, BOT_STRONG, 2000);

    ck_assert_int_ge(thought, 2000);
    ck_assert_int_le(thought, 2020);
}
END_TEST

static int most_side_by_side;

static void one_by_one(int count, void (*work)(void *context, int index), void *context)
{
    most_side_by_side = count > most_side_by_side ? count : most_side_by_side;
    while (count-- > 0)
        work(context, count);
}

START_TEST(threads_share_nothing)
{
    struct test_game *game = start_game(&carcassonne_ruleset, 2, NULL);
    struct thinking thinking = {BOT_STRONG, 3, .positions = 1500, .together = cores_share};

    play_randomly(game, 2 * 12);

    struct advice alone = advice_on(game, thinking);

    thinking.threads = 99;

    struct advice side_by_side = advice_on(game, thinking);

    thinking.together = one_by_one;

    struct advice in_a_row = advice_on(game, thinking);

    ck_assert(same_advice(&side_by_side, &in_a_row));
    ck_assert(!same_advice(&side_by_side, &alone));
    ck_assert_int_eq(most_side_by_side, MAX_BOT_THREADS);
}
END_TEST

START_TEST(a_full_tree_grows_no_more_and_still_serves)
{
    struct test_game *game = start_game(&high_deck_ruleset, 4, NULL);
    struct search_root root = {game->state, .horizon = 1};
    struct simulator simulator;
    int64_t scenario = 0;
    move_t move;

    game->ruleset->moves(game->state, &move, 1);
    ck_assert(simulator_open(&simulator, game->ruleset, &game->setup, &(struct thinking){0}));
    while (simulator.tree.count < MAX_NODES && scenario < 10 * MAX_NODES)
        simulate(&simulator, &root, move, scenario++);
    for (int more = 0; more < 1000; more++)
        simulate(&simulator, &root, move, scenario++);

    ck_assert_int_eq(simulator.tree.count, MAX_NODES);
    for (struct tree_node *node = simulator.tree.nodes; node < simulator.tree.nodes + MAX_NODES;
         node++)
        if (tree_find(&simulator.tree, node->key) != node)
            ck_abort_msg("a node is lost");
    ck_assert_uint_le(MAX_NODES * sizeof(struct tree_node), 5 << 20);
    simulator_close(&simulator);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("conduct", moves_are_legal_in_every_ruleset,
                    advice_is_the_same_whatever_is_hidden, a_bot_that_peeks_is_caught,
                    a_mega_game_keeps_to_the_budget, a_search_stops_when_its_time_is_up,
                    threads_share_nothing, a_full_tree_grows_no_more_and_still_serves);
}
