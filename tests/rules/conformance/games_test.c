/* Seeded random games of every registered ruleset. CK_RUN_CASE=NAME runs one ruleset's, and
 * CONFORMANCE_ROUNDS=N runs N times as many. */
#include <stdlib.h>
#include <string.h>

#include "tests/rules/conformance/trial.h"
#include "tests/support/suite.h"

enum {
    MOST_MOVES = 50000,
    RANDOM_SETUPS = 12,
    MOST_SWEPT_MEMBERS = 7, /* any further members of a set are drawn at random */
    /* The slower properties are checked at about one move in so many. */
    OFTEN = 4,
    SELDOM = 40,
};

struct run {
    struct trial *trial;
    uint32_t rarity;
    json_t *phases_met;
    int points[MAX_SEATS]; /* by the score events */

    /* The same game, played with no listener and reloaded now and then. */
    void *twin;
    struct dice twin_luck;
};

static void require_events_explain_scores(struct run *run, const json_t *events)
{
    const struct trial *trial = run->trial;

    require_declared_events(trial, events);
    for (size_t i = 0; i < json_array_size(events); i++) {
        const json_t *event = json_array_get(events, i);

        if (strcmp(json_string_value(json_at(event, "type")), "score") == 0)
            run->points[integer_at(event, "seat")] += integer_at(event, "points");
    }
    for (int seat = 0; seat < trial->setup.seats; seat++)
        REQUIRE(trial, run->points[seat] == trial->ruleset->score(trial->state, seat),
                "seat %d has %d, and its score events add up to %d", seat,
                trial->ruleset->score(trial->state, seat), run->points[seat]);
}

static void require_secrecy(struct trial *trial, move_t move)
{
    seat_set viewers = draw_viewers(trial);
    const char *leak = find_leak(trial, viewers);

    if (!leak)
        leak = find_leak_in_step(trial, viewers, move);
    REQUIRE(trial, !leak, "the viewers %#x learn a secret from the %s, at %s", viewers, leak,
            trial_move_text(trial, move));
}

static void look_closely(struct run *run)
{
    struct trial *trial = run->trial;
    void *loaded = reloaded(trial, run->twin);
    void *moved = trial_copy_state(trial, trial->state);

    /* A state that points into itself would not survive this. */
    free(memset(trial->state, 0, trial->size));
    trial->state = moved;
    free(run->twin);
    run->twin = loaded;

    require_same_game(trial, run->twin);
    require_declared_views(trial);
    if (trial->move_count)
        require_other_moves_are_refused(trial);
    if (dice_roll(&trial->whims, 4) == 0)
        require_damage_is_harmless(trial);
}

/* A rare phase is looked at closely at least once a game. */
static bool is_due(struct run *run)
{
    const char *phase = run->trial->ruleset->phase(run->trial->state);

    REQUIRE(run->trial, phase && *phase, "the phase has no name");
    if (json_object_get(run->phases_met, phase))
        return dice_roll(&run->trial->whims, run->rarity) == 0;
    json_object_set_new(run->phases_met, phase, json_true());
    return true;
}

static void take_step(struct run *run, struct events *listener)
{
    struct trial *trial = run->trial;
    move_t move = trial_any_move(trial), twin_move = move;

    REQUIRE(trial, json_array_size(trial->log) < MOST_MOVES, "the game does not end");
    require_listed_moves_are_accepted(trial);
    if (is_due(run)) {
        look_closely(run);
        if (ruleset_has_secrets(trial->ruleset, trial->state))
            require_secrecy(trial, move);
    }
    REQUIRE(trial,
            trial->ruleset->to_act(run->twin) >= 0 &&
                trial->ruleset->check(run->twin, &twin_move, NULL),
            "the reloaded game refuses %s", trial_move_text(trial, move));
    trial->ruleset->play(run->twin, twin_move, NULL);
    ruleset_settle(trial->ruleset, run->twin, &run->twin_luck, NULL);
    trial_play(trial, move, listener);
}

static void play_through(struct trial *trial, uint32_t rarity)
{
    struct run run = {trial, rarity, .phases_met = json_object()};
    json_t *events = json_array();
    struct event_log log;
    struct events *listener = event_log_in(&log, trial->ruleset, ALL_SEATS, events);

    require_setup_reloads(trial);
    trial_begin(trial);
    ruleset_settle(trial->ruleset, trial->state, &trial->luck, listener);
    trial_list_moves(trial);
    run.twin = trial_copy_state(trial, trial->state);
    run.twin_luck = trial->luck;

    for (; trial->move_count; take_step(&run, listener)) {
        require_events_explain_scores(&run, events);
        json_array_clear(events);
    }
    require_events_explain_scores(&run, events);
    look_closely(&run);
    require_log_replays(trial);

    json_decref(events);
    json_decref(run.phases_met);
    free(run.twin);
    trial_end(trial);
}

static int rounds(void)
{
    const char *setting = getenv("CONFORMANCE_ROUNDS");

    return setting ? (int)strtol(setting, NULL, 10) : 1;
}

/* Of any four seeds in a row, one has the fewest seats and one the most. */
static struct trial new_trial(const struct ruleset *ruleset, int seed)
{
    struct trial trial = {ruleset, .seed = (uint64_t)seed, .whims = dice_seeded(~(uint64_t)seed)};
    uint32_t choices = (uint32_t)(ruleset->max_seats - ruleset->min_seats + 1);

    trial.setup.seats = ruleset->min_seats;
    if (seed % 4 == 1)
        trial.setup.seats = ruleset->max_seats;
    else if (seed % 4 > 1)
        trial.setup.seats += (int)dice_roll(&trial.whims, choices);
    return trial;
}

START_TEST(with_default_options)
{
    for (int seed = 0; seed < 2 * rounds(); seed++) {
        struct trial trial = new_trial(rulesets[_i], seed);
        struct refusal why;

        REQUIRE(&trial, setup_resolve(trial.ruleset, &trial.setup, &why), "%s", why.detail);
        play_through(&trial, OFTEN);
        ck_assert_msg(!trial.ruleset->redeal || trial.ruleset->has_secrets ||
                          trial.redeals_that_differed,
                      "no redeal of %s changes anything", trial.ruleset->name);
    }
}
END_TEST

START_TEST(with_random_options)
{
    for (int seed = 0; seed < RANDOM_SETUPS * rounds(); seed++) {
        struct trial trial = new_trial(rulesets[_i], 1000000 + seed);

        REQUIRE(&trial, draw_options(&trial), "the default options are refused");
        /* Secrets want frequent looks, but a board of tiles is slow to draw. */
        play_through(&trial, trial.ruleset->redeal && !trial.ruleset->tile_sets ? OFTEN : SELDOM);
    }
}
END_TEST

static void sweep_subsets(const struct ruleset *ruleset, int option)
{
    int members = field_value_count(&ruleset->options[option]), played = 0;
    int swept = members < MOST_SWEPT_MEMBERS ? members : MOST_SWEPT_MEMBERS;

    for (int seed = 0; seed < rounds() << swept; seed++) {
        /* The stride keeps the number of seats from following the first members. */
        struct trial trial = new_trial(ruleset, 2000000 + seed + seed / 4);
        uint32_t drawn = members > swept ? dice_roll(&trial.whims, 1U << (members - swept)) : 0;
        int32_t subset = (seed % (1 << swept) | (int32_t)drawn << swept)
                         << ruleset->options[option].min;

        trial.setup.options[option] = (struct option_value){true, subset, NULL};
        if (draw_options(&trial)) {
            play_through(&trial, 4 * SELDOM);
            played++;
        }
    }
    ck_assert_int_gt(played, 0);
}

START_TEST(with_every_subset_of_each_set)
{
    for (int option = 0; option < (int)fields_count(rulesets[_i]->options); option++)
        if (rulesets[_i]->options[option].shape == FIELD_SET)
            sweep_subsets(rulesets[_i], option);
}
END_TEST

static bool has_set_option(const struct ruleset *ruleset)
{
    for (const struct field *option = ruleset->options; option && option->name; option++)
        if (option->shape == FIELD_SET)
            return true;
    return false;
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("conformance");

    for (int i = 0; rulesets[i]; i++) {
        TCase *tests = tcase_create(rulesets[i]->name);

        tcase_add_loop_test(tests, with_default_options, i, i + 1);
        tcase_add_loop_test(tests, with_random_options, i, i + 1);
        if (has_set_option(rulesets[i]))
            tcase_add_loop_test(tests, with_every_subset_of_each_set, i, i + 1);
        suite_add_tcase(suite, tests);
    }
    return suite;
}
