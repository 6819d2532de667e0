/* The network for expansions starts as the base game's, with no weight on its extra inputs. It
 * plays against itself with random mixes of expansions, and chooses its turns as the expert's
 * simulations do. */
#include <stdlib.h>

#include "api/base/arena.h"
#include "rules/bots/greedy.h"
#include "rules/carcassonne/carcassonne.h"
#include "rules/carcassonne/declarations.h"
#include "rules/carcassonne/learnt/appraiser.h"
#include "tests/bench/training/courses.h"
#include "tests/bench/training/learner.h"

enum { SHORTLIST = 12, EXAMPLES_A_BATCH = 10 };

/* These games are longer and fewer than the base game's, so a result must reach further back. */
static const struct method method = {40000, .trace = 0.8F, .largest_error = 24};

static void start(void)
{
    network = carcassonne_network;
}

/* The share of the expansions that a game has is itself random, so that all sizes of game occur. */
static struct setup setup_for(int game)
{
    for (;;) {
        struct setup setup = {.seats = game % 8 ? 2 : 3 + game / 8 % 2};
        uint32_t percent = 15 + dice_roll(&training_dice, 80);
        int32_t ids = 0;

        for (const struct expansion *const *expansion = carcassonne_declared.expansions; *expansion;
             expansion++)
            if (dice_roll(&training_dice, 100) < percent)
                ids |= 1 << (*expansion)->id;
        setup.options[OPTION_EXPANSIONS] = (struct option_value){true, .value = ids};
        if (ids && setup_resolve(&carcassonne_ruleset, &setup, NULL))
            return setup;
    }
}

static void play_turn(struct searcher *searcher, void *state)
{
    carcassonne_appraiser_start_with(searcher->memory, state, &network);
    for (int seat = table_to_act(state); table_to_act(state) == seat;) {
        put_best_first(searcher->ranking, greedy_weigh_one_deal(searcher, state), 1);
        table_play(state, searcher->ranking[0].move, NULL);
    }
}

static struct example observe(struct searcher *searcher, const void *state)
{
    struct example example = {0};

    searcher_guess(searcher, state, example.targets);
    subtract_mean(example.targets, searcher->seats);
    example.position = position_copy(carcassonne_appraiser_position(searcher->memory));
    return example;
}

/* The examples are the positions in which a search guesses: those that a seat leaves to luck or to
 * another seat. Returns their number. */
static int play_game(struct searcher *searcher, void *state)
{
    static struct example examples[MOST_EXAMPLES];
    float result[MAX_TILE_SEATS];
    int count = 0;

    for (ruleset_settle(searcher->ruleset, state, &training_dice, NULL);
         table_to_act(state) != NOBODY;
         ruleset_settle(searcher->ruleset, state, &training_dice, NULL)) {
        play_turn(searcher, state);
        if (table_to_act(state) != NOBODY && count < MOST_EXAMPLES)
            examples[count++] = observe(searcher, state);
    }
    searcher_guess(searcher, state, result);
    subtract_mean(result, searcher->seats);
    learner_keep(&method, examples, count, result);
    return count;
}

static void play_and_learn(int game, float rate)
{
    const struct ruleset *ruleset = &carcassonne_ruleset;
    const struct setup setup = setup_for(game);
    void *state = must_alloc(ruleset->size(&setup));
    struct searcher searcher;

    ruleset->start(state, &setup);
    if (!searcher_open(&searcher, ruleset, &setup, &(struct thinking){.seed = (uint64_t)game}) ||
        !searcher_appraise_by(&searcher, ruleset->appraiser, state))
        abort();
    searcher.shortlist = SHORTLIST;
    learner_learn(&method, play_game(&searcher, state) / EXAMPLES_A_BATCH, rate);
    searcher_close(&searcher);
    free(state);
}

/* So few games leave much noise in the parameters, and with all of their change the network plays
 * worse than it began. A part of the change brings most of what was learnt, and little noise. */
const struct course expansions_course = {
    "expansions", .games = 1600,       .parameters = PARAMETERS, .first_rate = 0.0005F,
    .span = 1.5F, .kept_change = 0.3F, .start = start,           .play_and_learn = play_and_learn};
