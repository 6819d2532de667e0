/* Dice, deals and the shuffle are uniform, by Pearson's chi-squared test on seeded samples. */
#include <math.h>

#include "rules/banoffee/banoffee.h"
#include "rules/banoffee/game.h"
#include "rules/high_deck/game.h"
#include "rules/high_deck/high_deck.h"
#include "rules/paris/game.h"
#include "rules/paris/paris.h"
#include "rules/zilch/game.h"
#include "rules/zilch/zilch.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

enum { SAMPLES = 60000 };

/* A fair source lies within five standard deviations of the mean, but for one seed in thousands. */
static bool looks_uniform(const int *counts, int cells)
{
    double total = 0, chi_squared = 0;

    for (int cell = 0; cell < cells; cell++)
        total += counts[cell];
    for (int cell = 0; cell < cells; cell++)
        chi_squared += pow(counts[cell] - total / cells, 2) / (total / cells);
    return chi_squared < cells - 1 + 5 * sqrt(2.0 * (cells - 1));
}

/* Starts again, and takes the first step of luck, after the first move if it needs one. */
static const void *first_luck(struct test_game *game)
{
    game->ruleset->start(game->state, &game->setup);
    if (game->ruleset->to_act(game->state) != CHANCE)
        game->ruleset->play(game->state, move_make(0, 0, 0, 0, 0), NULL);
    game->ruleset->chance(game->state, &game->dice, NULL);
    return game->state;
}

START_TEST(a_slightly_loaded_die_is_noticed)
{
    ck_assert(!looks_uniform((int[]){10500, 9900, 9900, 9900, 9900, 9900}, 6));
}
END_TEST

START_TEST(dice_are_fair_and_independent)
{
    struct test_game *zilch = lay_out_game(&zilch_ruleset, 2, NULL);
    struct test_game *banoffee = lay_out_game(&banoffee_ruleset, 3, NULL);
    int neighbours[ZILCH_DICE][36] = {0}, faces[6] = {0};

    for (int sample = 0; sample < SAMPLES; sample++) {
        const uint8_t *thrown = ((const struct zilch *)first_luck(zilch))->faces;

        for (int die = 0; die < ZILCH_DICE; die++)
            neighbours[die][(thrown[die] - 1) * 6 + thrown[(die + 1) % ZILCH_DICE] - 1]++;
        faces[((const struct banoffee *)first_luck(banoffee))->face - 1]++;
    }
    for (int die = 0; die < ZILCH_DICE; die++)
        ck_assert(looks_uniform(neighbours[die], 36));
    ck_assert(looks_uniform(faces, 6));
}
END_TEST

START_TEST(every_card_is_as_likely_in_every_hand)
{
    struct test_game *paris = lay_out_game(&paris_ruleset, 2, "{'version': 'full'}");
    struct test_game *high_deck = lay_out_game(&high_deck_ruleset, 4, NULL);
    int cards[PARIS_SEATS * CARDS] = {0}, high_cards[HANDS * HIGH_CARDS] = {0};

    for (int sample = 0; sample < SAMPLES / 4; sample++) {
        const card_set *held = ((const struct paris *)first_luck(paris))->held;
        const struct card_pile *piles = ((const struct high_deck *)first_luck(high_deck))->held;

        for (int cell = 0; cell < PARIS_SEATS * CARDS; cell++)
            cards[cell] += card_in(held[cell / CARDS], cell % CARDS);
        for (int cell = 0; cell < HANDS * HIGH_CARDS; cell++)
            high_cards[cell] += piles[cell / HIGH_CARDS].of[cell % HIGH_CARDS];
    }
    ck_assert(looks_uniform(cards, PARIS_SEATS * CARDS));
    ck_assert(looks_uniform(high_cards, HANDS * HIGH_CARDS));
}
END_TEST

START_TEST(every_order_is_as_likely_from_the_shuffle)
{
    struct dice dice = dice_seeded(1);
    int orders[24] = {0};

    for (int sample = 0; sample < SAMPLES; sample++) {
        uint8_t items[] = {0, 1, 2, 3};

        dice_shuffle(&dice, items, 4);
        orders[items[0] * 6 + (items[1] - (items[1] > items[0])) * 2 + (items[2] > items[3])]++;
    }
    ck_assert(looks_uniform(orders, 24));
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("luck", a_slightly_loaded_die_is_noticed, dice_are_fair_and_independent,
                    every_card_is_as_likely_in_every_hand,
                    every_order_is_as_likely_from_the_shuffle);
}
