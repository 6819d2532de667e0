/* The base game's network starts from random numbers and plays against itself, taking the turn that
 * it likes best. */
#include <math.h>
#include <stdlib.h>

#include "api/base/arena.h"
#include "rules/carcassonne/carcassonne.h"
#include "rules/carcassonne/declarations.h"
#include "rules/carcassonne/learnt/inputs.h"
#include "rules/tiles/estimate.h"
#include "tests/bench/training/courses.h"
#include "tests/bench/training/learner.h"

enum {
    BATCHES_A_GAME = 8,
    MOST_MOVES = 4096,
    TURNS_A_WHIM = 12, /* in one turn of so many the choice is blurred, to meet other positions */
};

#define WHIM_POINTS 1.0F

static const struct method method = {MOST_KEPT, .trace = 0.7F, .largest_error = 12};

static struct survey survey;
static struct net_position position;
static struct net_activity activities[MAX_ITEMS];

struct self_play {
    size_t size;
    void *state, *after_first, *after_second;
};

static void guess(const void *state, float *scores)
{
    if (estimate_start(state, scores)) {
        inputs_describe(&survey, state, &position);
        network_guess(&network, &position, activities, scores);
    }
    subtract_mean(scores, ((const struct table *)state)->seats);
}

/* Plays the best move, with the best one after it if that is the same seat's. */
static void play_best(struct self_play *game, float blur)
{
    static move_t firsts[MOST_MOVES], seconds[MOST_MOVES];
    int seat = table_to_act(game->state);
    size_t count = table_moves(game->state, firsts, MOST_MOVES);
    float best = -INFINITY, scores[MAX_TILE_SEATS];
    move_t turn[2] = {0};

    for (size_t first = 0; first < count; first++) {
        memcpy(game->after_first, game->state, game->size);
        table_play(game->after_first, firsts[first], NULL);
        survey_take(&survey, game->after_first);

        size_t choices = table_to_act(game->after_first) == seat
                             ? table_moves(game->after_first, seconds, MOST_MOVES)
                             : 0;

        for (size_t second = 0; second < choices || second == 0; second++) {
            memcpy(game->after_second, game->after_first, game->size);
            if (choices)
                table_play(game->after_second, seconds[second], NULL);
            guess(game->after_second, scores);

            float lead = scores[seat] + blur * uniform();

            if (lead > best) {
                best = lead;
                turn[0] = firsts[first];
                turn[1] = seconds[second];
            }
        }
    }
    table_play(game->state, turn[0], NULL);
    if (table_to_act(game->state) == seat)
        table_play(game->state, turn[1], NULL);
}

static struct example observe(const void *state)
{
    struct example example = {.whim = dice_roll(&training_dice, TURNS_A_WHIM) == 0};

    survey_take(&survey, state);
    guess(state, example.targets);
    example.position = position_copy(&position);
    return example;
}

static int32_t expansion_named(const char *name)
{
    const struct expansion *const *expansion = carcassonne_declared.expansions;

    while (strcmp((*expansion)->tiles.name, name) != 0)
        expansion++;
    return 1 << (*expansion)->id;
}

/* Most games are base games for two. The others teach what more seats and more figures change. */
static struct setup setup_for(int game)
{
    struct setup setup = {.seats = game % 16 ? 2 : 3 + game / 16 % 2};

    if (game % 61 == 0)
        setup.options[OPTION_EXPANSIONS] =
            (struct option_value){true, .value = expansion_named("inns_and_cathedrals") |
                                                 expansion_named("traders_and_builders")};
    if (!setup_resolve(&carcassonne_ruleset, &setup, NULL))
        abort();
    return setup;
}

static void play_game(const struct setup *setup)
{
    static struct example turns[MOST_EXAMPLES];
    size_t size = carcassonne_ruleset.size(setup);
    struct self_play game = {size, must_alloc(size), must_alloc(size), must_alloc(size)};
    float result[MAX_TILE_SEATS];
    int count = 0;

    carcassonne_ruleset.start(game.state, setup);
    survey_start(&survey, game.state);
    for (int actor; (actor = table_to_act(game.state)) != NOBODY;) {
        if (actor == CHANCE) {
            turns[count++] = observe(game.state);
            table_chance(game.state, &training_dice, NULL);
        } else {
            play_best(&game, turns[count - 1].whim ? WHIM_POINTS : 0);
        }
    }
    guess(game.state, result);
    learner_keep(&method, turns, count, result);
    free(game.state);
    free(game.after_first);
    free(game.after_second);
}

static void play_and_learn(int game, float rate)
{
    struct setup setup = setup_for(game);

    play_game(&setup);
    learner_learn(&method, BATCHES_A_GAME, rate);
}

const struct course base_course = {
    "base",    .games = 30000,   .parameters = BASE_PARAMETERS, .first_rate = 0.0012F,
    .span = 1, .kept_change = 1, .start = learner_randomize,    .play_and_learn = play_and_learn};
