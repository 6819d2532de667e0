/*
 * Trains the network by which `expert` judges Carcassonne, and writes its parameters to a file.
 *
 * The network starts from random numbers and plays against itself, taking the turn that it likes
 * best. Each position is drawn toward the guesses that followed it and the result (temporal
 * differences). Steps are taken by Adam, on batches drawn from the latest positions.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/base/arena.h"
#include "rules/carcassonne/carcassonne.h"
#include "rules/carcassonne/declarations.h"
#include "rules/carcassonne/learnt/inputs.h"
#include "rules/tiles/estimate.h"

enum {
    GAMES = 30000,
    GAMES_A_REPORT = 1000,
    KEPT_POSITIONS = 100000,
    BATCH = 64,
    BATCHES_A_GAME = 8,
    MOST_TURNS = 400,
    MOST_MOVES = 4096,
    TURNS_A_WHIM = 12, /* in one turn of so many the choice is blurred, to meet other positions */
    WIDTH = 8,
};

#define TRACE 0.7F /* the share of a target that comes from beyond the next turn */
#define WHIM_POINTS 4.0F
#define FIRST_RATE 0.0012F
#define LAST_RATE 0.00002F
#define LARGEST_ERROR 12.0F

typedef float floats __attribute__((vector_size(WIDTH * sizeof(float)), aligned(4), may_alias));

/* A position, cut off after its last item. */
struct example {
    float targets[MAX_TILE_SEATS];
    bool whim; /* the turn that followed it */
    struct net_position *position;
};

static union network network, slopes;
static struct survey survey;
static struct net_position position;
static struct net_activity activities[MAX_ITEMS];
static struct example kept[KEPT_POSITIONS];
static size_t examples_seen;
static struct dice dice;
static double squared_errors, errors;

static float uniform(void)
{
    return (float)dice_word(&dice) / (float)UINT32_MAX * 2 - 1;
}

static void subtract_mean(float *scores, int seats)
{
    float sum = 0;

    for (int seat = 0; seat < seats; seat++)
        sum += scores[seat];
    for (int seat = 0; seat < seats; seat++)
        scores[seat] -= sum / (float)seats;
}

/* Learning */

/* Adds one item's part of the slopes, and gives the slopes by its first `wanted` inputs. */
static void propagate(const struct net_item *item, const struct net_activity *activity,
                      const float *by_output, float *by_input, int wanted)
{
    const struct net *net = &network.nets[item->net];
    struct net *slope = &slopes.nets[item->net];
    float by_hidden[NET_HIDDEN];

    for (int unit = 0; unit < NET_HIDDEN; unit++) {
        floats parts = *(const floats *)by_output * *(const floats *)net->output[unit];

        *(floats *)slope->output[unit] += activity->hidden[unit] * *(const floats *)by_output;
        by_hidden[unit] =
            (float)(activity->hidden[unit] > 0) * (((parts[0] + parts[4]) + (parts[1] + parts[5])) +
                                                   ((parts[2] + parts[6]) + (parts[3] + parts[7])));
    }
    for (int input = 0; input < NET_INPUTS; input++) {
        float value = item->inputs[input];

#pragma GCC unroll 4
        for (int row = 0; row < NET_HIDDEN / WIDTH; row++)
            ((floats *)slope->hidden[input])[row] += value * ((const floats *)by_hidden)[row];
    }
    for (int input = 0; input < wanted; input++)
        for (int unit = 0; unit < NET_HIDDEN; unit++)
            by_input[input] += by_hidden[unit] * net->hidden[input][unit];
}

WITH_VECTORS static void add_slopes(const struct example *example)
{
    struct net_position *seen = example->position;
    float error[MAX_TILE_SEATS], by_signal[MAX_TILE_SEATS][NET_SIGNALS] = {0};
    int seats = seen->seats;

    network_guess(&network, seen, activities, error);
    subtract_mean(error, seats);
    for (int seat = 0; seat < seats; seat++)
        error[seat] =
            fmaxf(-LARGEST_ERROR, fminf(LARGEST_ERROR, error[seat] - example->targets[seat]));
    squared_errors += error[0] * error[0];
    errors++;
    /* The seats come first, so the slopes by the signals are known before the items need them. */
    for (int i = 0; i < seen->count; i++) {
        const struct net_item *item = &seen->items[i];
        float by_output[NET_OUTPUTS] = {0}, by_input[2 * NET_SIGNALS] = {0};

        for (int stake = 0; stake < NET_STAKES; stake++)
            by_output[stake] = error[item->seat] * item->stakes[stake];
        if (i >= seats)
            memcpy(by_output + NET_STAKES, by_signal[item->seat], sizeof by_signal[0]);
        propagate(item, &activities[i], by_output, by_input, i < seats ? 2 * NET_SIGNALS : 0);
        for (int seat = 0; i < seats && seat < seats; seat++)
            for (int signal = 0; signal < NET_SIGNALS; signal++)
                by_signal[seat][signal] +=
                    seat == i ? by_input[signal]
                              : by_input[NET_SIGNALS + signal] / (float)(seats - 1);
    }
}

/* The small constants keep the means of unused parameters from sinking to subnormal numbers, which
 * are slow. */
WITH_VECTORS static void take_step(float rate)
{
    static float means[PARAMETERS], squares[PARAMETERS];

    for (int i = 0; i < PARAMETERS; i++) {
        float slope = slopes.parameters[i] / BATCH;

        means[i] += 0.1F * (slope - means[i]) + 1e-20F;
        squares[i] += 0.002F * (slope * slope - squares[i]) + 1e-9F;
        network.parameters[i] -=
            rate * (means[i] / sqrtf(squares[i]) + 0.01F * network.parameters[i]);
        slopes.parameters[i] = 0;
    }
}

static void learn(float rate)
{
    uint32_t count = examples_seen < KEPT_POSITIONS ? (uint32_t)examples_seen : KEPT_POSITIONS;

    for (int batch = 0; batch < BATCHES_A_GAME; batch++) {
        for (int i = 0; i < BATCH; i++)
            add_slopes(&kept[dice_roll(&dice, count)]);
        take_step(rate);
    }
}

/* Playing */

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

/* Until the game is over, an example's targets are the network's own guess. */
static struct example observe(const void *state)
{
    struct example example = {.whim = dice_roll(&dice, TURNS_A_WHIM) == 0};

    survey_take(&survey, state);
    guess(state, example.targets);

    size_t size = offsetof(struct net_position, items) + position.count * sizeof *position.items;

    example.position = memcpy(must_alloc(size), &position, size);
    return example;
}

/* What follows a whim says nothing about the position before it, which is therefore dropped. */
static void keep_examples(struct example *turns, int count, float *targets)
{
    for (struct example *turn = turns + count; turn-- > turns;) {
        for (int seat = 0; seat < turn->position->seats; seat++) {
            float guessed = turn->targets[seat];

            turn->targets[seat] = targets[seat];
            targets[seat] = turn->whim ? guessed : TRACE * targets[seat] + (1 - TRACE) * guessed;
        }
        if (turn->whim) {
            free(turn->position);
            continue;
        }
        free(kept[examples_seen % KEPT_POSITIONS].position);
        kept[examples_seen++ % KEPT_POSITIONS] = *turn;
    }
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
    static struct example turns[MOST_TURNS];
    size_t size = carcassonne_ruleset.size(setup);
    struct self_play game = {size, must_alloc(size), must_alloc(size), must_alloc(size)};
    float result[MAX_TILE_SEATS];
    int count = 0;

    carcassonne_ruleset.start(game.state, setup);
    survey_start(&survey, game.state);
    for (int actor; (actor = table_to_act(game.state)) != NOBODY;) {
        if (actor == CHANCE) {
            turns[count++] = observe(game.state);
            table_chance(game.state, &dice, NULL);
        } else {
            play_best(&game, turns[count - 1].whim ? WHIM_POINTS / 4 : 0);
        }
    }
    guess(game.state, result);
    keep_examples(turns, count, result);
    free(game.state);
    free(game.after_first);
    free(game.after_second);
}

static void start_network(void)
{
    for (struct net *net = network.nets; net < network.nets + NETS; net++) {
        for (int unit = 0; unit < NET_HIDDEN; unit++) {
            for (int input = 0; input < NET_INPUTS; input++)
                net->hidden[input][unit] = 0.3F * uniform();
            for (int output = 0; output < NET_OUTPUTS; output++)
                net->output[unit][output] = 0.03F * uniform();
        }
    }
}

static bool write_network(const char *path)
{
    FILE *file = fopen(path, "w");

    if (!file)
        return false;
    (void)fputs("/* `make train` writes this file. */\n", file);
    for (int i = 0; i < PARAMETERS; i++)
        (void)fprintf(file, "%.4fF,%c", (double)network.parameters[i], i % 8 == 7 ? '\n' : ' ');
    return fclose(file) == 0;
}

int main(int argc, char **argv)
{
    int games = argc > 2 ? (int)strtol(argv[2], NULL, 10) : GAMES;

    if (argc < 2 || games < 1) {
        (void)fputs("Usage: train FILE [GAMES]\n", stderr);
        return EXIT_FAILURE;
    }
    dice = dice_seeded(1);
    start_network();
    for (int game = 1; game <= games; game++) {
        struct setup setup = setup_for(game);
        float left = 1 - (float)game / (float)games;

        play_game(&setup);
        learn(LAST_RATE + (FIRST_RATE - LAST_RATE) * left * left * fminf(1, (float)game / 100));
        if (game % GAMES_A_REPORT && game < games)
            continue;
        if (!write_network(argv[1])) {
            perror(argv[1]);
            return EXIT_FAILURE;
        }
        (void)fprintf(stderr, "%d of %d games, error %.3f points\n", game, games,
                      sqrt(squared_errors / errors));
        squared_errors = errors = 0;
    }
    return EXIT_SUCCESS;
}
