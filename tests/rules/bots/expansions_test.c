/* What the expert sees of the expansions, and how it weighs their long turns. */
#include <stdlib.h>

#include "rules/bots/greedy.h"
#include "rules/carcassonne/carcassonne.h"
#include "rules/carcassonne/declarations.h"
#include "rules/carcassonne/learnt/appraiser.h"
#include "tests/rules/bots/advising.h"
#include "tests/support/watching.h"

static const struct ruleset *const ruleset = &carcassonne_ruleset;

static struct prospects prospects_of(const struct carcassonne *game)
{
    struct prospects prospects = {.figure_count = game->table.figure_count};

    FOR_EACH_HOOK (expansion, game, add_prospects)
        expansion->add_prospects(game, &prospects);
    return prospects;
}

/* A follower that the dragon takes was attacked a step before, and the fairy's never is. */
START_TEST(the_dragon_is_seen_coming)
{
    int taken = 0, guarded = 0;

    for (uint64_t seed = 0; seed < 8; seed++) {
        struct test_game *game = start_game(ruleset, 2, "{'expansions': ['princess_and_dragon']}");
        const struct table *table = game->state;

        for (game->dice = dice_seeded(seed); ruleset->to_act(table) != NOBODY;) {
            struct prospects before = prospects_of(game->state);
            bool walking = strcmp(ruleset->phase(table), "dragon") == 0;
            int attacked = 0;

            for (int i = 0; i < before.figure_count; i++) {
                const float *figure = before.figures[i];

                attacked += figure[FIGURE_ATTACKED] > 0;
                guarded += figure[FIGURE_GUARDED] > 0;
                ck_assert(!figure[FIGURE_GUARDED] || !figure[FIGURE_THREATENED]);
            }
            ck_assert(walking || attacked == 0);
            play_randomly(game, 1);
            /* The walk's last step is followed by the scoring, which also sends figures home. */
            if (walking && ruleset->to_act(table) != NOBODY &&
                strcmp(ruleset->phase(table), "dragon") == 0) {
                ck_assert_int_le(before.figure_count - table->figure_count, attacked);
                taken += before.figure_count - table->figure_count;
            }
        }
    }
    ck_assert_int_gt(taken, 0);
    ck_assert_int_gt(guarded, 0);
}
END_TEST

static float prize_for(const struct carcassonne *game, int feature, int seat)
{
    struct feature_summary summary;
    float points = 0;

    feature_summarize(&game->table.board, feature_of(&game->table.board, feature), &summary);
    FOR_EACH_HOOK (expansion, game, prize)
        points += expansion->prize(game, &summary, seat);
    return points;
}

/* The start tile's first segment is its city. */
START_TEST(goods_in_a_city_are_a_prize_for_either_seat)
{
    struct test_game *game = start_game(
        ruleset, 2, "{'expansions': ['traders_and_builders'], 'deck': ['TB02', 'E', 'U', 'U']}");

    ck_assert_float_eq(prize_for(game->state, 0, 0), 0);
    play_moves(game, "place_tile 0 -1 270; pass");
    ck_assert_float_gt(prize_for(game->state, 0, 0), 1);
    ck_assert_float_eq(prize_for(game->state, 0, 1), prize_for(game->state, 0, 0));
}
END_TEST

/* The lead after the best turn that a search finds, with a shortlist of this length or with none.
 */
static float best_lead(const struct test_game *game, size_t shortlist, int64_t *positions)
{
    struct searcher searcher;

    ck_assert(searcher_open(&searcher, ruleset, &game->setup, &(struct thinking){0}));
    ck_assert(searcher_appraise_by(&searcher, ruleset->appraiser, game->state));
    searcher.shortlist = shortlist;
    put_best_first(searcher.ranking, greedy_weigh(&searcher, game->state), 1);

    float lead = searcher.ranking[0].worth;

    *positions += searcher.positions;
    searcher_close(&searcher);
    return lead;
}

START_TEST(remembered_gains_save_most_positions_and_lose_little)
{
    struct test_game *game = start_game(
        ruleset, 2,
        "{'expansions': ['inns_and_cathedrals', 'princess_and_dragon', 'tower'], 'followers': 12}");
    int64_t all = 0, few = 0;
    float lost = 0;

    for (int turn = 0; turn < 10; turn++) {
        play_randomly(game, 6);
        while (strcmp(ruleset->phase(game->state), "tile") != 0)
            play_randomly(game, 1);

        float loss = best_lead(game, 0, &all) - best_lead(game, 1000, &few);

        ck_assert_float_ge(loss, -0.001);
        lost += loss;
    }
    ck_assert_float_lt(lost, 5);
    ck_assert_int_lt(few, all / 2);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("expert with expansions", the_dragon_is_seen_coming,
                    goods_in_a_city_are_a_prize_for_either_seat,
                    remembered_gains_save_most_positions_and_lose_little);
}
