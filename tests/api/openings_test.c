#include <stdlib.h>
#include <string.h>

#include "api/play/openings.h"
#include "tests/support/suite.h"

/* Twice, so that the second is a copy if the first was kept. */
static void assert_starts_as_its_ruleset_does(const struct ruleset *ruleset, struct setup setup)
{
    ck_assert(setup_resolve(ruleset, &setup, NULL));

    size_t size = ruleset->size(&setup);
    char *expected = calloc(1, size), *state = malloc(size);

    ruleset->start(expected, &setup);
    for (int time = 0; time < 2; time++) {
        ck_assert_uint_eq(opening_size(ruleset, &setup), size);
        opening_start(ruleset, &setup, memset(state, 0, size));
        ck_assert_msg(memcmp(state, expected, size) == 0, "%s starts otherwise", ruleset->name);
    }
    free(expected);
    free(state);
}

static struct setup with_option(const struct ruleset *ruleset, const char *name,
                                struct option_value value)
{
    struct setup setup = {.seats = 2};
    int option = fields_find(ruleset->options, name);

    ck_assert_int_ge(option, 0);
    setup.options[option] = value;
    return setup;
}

START_TEST(every_ruleset_and_number_of_seats_has_its_own_opening)
{
    for (const struct ruleset *const *ruleset = rulesets; *ruleset; ruleset++)
        for (int seats = (*ruleset)->min_seats; seats <= (*ruleset)->max_seats; seats++)
            if (setup_resolve(*ruleset, &(struct setup){.seats = seats}, NULL))
                assert_starts_as_its_ruleset_does(*ruleset, (struct setup){.seats = seats});
}
END_TEST

START_TEST(so_has_each_value_of_an_option_even_if_it_is_too_large_to_keep)
{
    const struct ruleset *ruleset = ruleset_find("carcassonne");

    for (int copies = 1; copies <= 64; copies *= 2)
        assert_starts_as_its_ruleset_does(
            ruleset, with_option(ruleset, "copies", (struct option_value){true, copies, NULL}));
}
END_TEST

START_TEST(so_has_each_deck_that_lies_at_one_address)
{
    const struct ruleset *ruleset = ruleset_find("carcassonne");
    uint8_t deck[3] = {1, 2};

    for (deck[2] = 0; deck[2] < 5; deck[2]++)
        assert_starts_as_its_ruleset_does(
            ruleset, with_option(ruleset, "deck", (struct option_value){true, sizeof deck, deck}));
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("openings", every_ruleset_and_number_of_seats_has_its_own_opening,
                    so_has_each_value_of_an_option_even_if_it_is_too_large_to_keep,
                    so_has_each_deck_that_lies_at_one_address);
}
