/*
 * Fits the constants of Carcassonne's forecast, and prints them for rules/carcassonne/weights.c.
 *
 * Two greedy bots that go by the forecast play base games. Each position's forecast is drawn toward
 * those that followed it and the result (temporal differences), by a damped Gauss-Newton step on
 * the constants' logarithms after each round of games.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/base/arena.h"
#include "rules/bots/bot.h"
#include "rules/carcassonne/carcassonne.h"
#include "rules/carcassonne/forecast.h"

enum {
    WEIGHTS = sizeof(struct forecast_weights) / sizeof(float),
    ROUNDS = 10,
    GAMES_A_ROUND = 200,
    MOST_TURNS = 72,
    MOVES_A_WHIM = 25, /* one move in so many is random, to meet positions that it would avoid */
    TURNS_A_SAMPLE = 3,
};

#define TRACE 0.85   /* the share of a target that comes from beyond the next turn */
#define MEMORY 0.75  /* the share of earlier rounds' curvature that is kept */
#define DAMPING 30.0 /* holds the constants on which little depends */
#define NUDGE 0.02F

static union weights {
    struct forecast_weights named;
    float all[WEIGHTS];
} fitted;

/* The normal equations, with the right-hand side as the last column. */
static double equations[WEIGHTS][WEIGHTS + 1];

struct turn {
    double lead, slopes[WEIGHTS];
    bool sampled, whim;
};

static void forecast(const void *state, float *scores)
{
    carcassonne_forecast_by(&fitted.named, state, scores);
}

static double lead_by(const union weights *weights, const void *state)
{
    float scores[MAX_SEATS];

    carcassonne_forecast_by(&weights->named, state, scores);
    return scores[0] - scores[1];
}

static void observe(struct turn *turn, const void *state, bool sampled)
{
    *turn = (struct turn){lead_by(&fitted, state), .sampled = sampled};
    for (int i = 0; sampled && i < WEIGHTS; i++) {
        union weights nudged = fitted;

        nudged.all[i] *= 1 + NUDGE;
        turn->slopes[i] = (lead_by(&nudged, state) - turn->lead) / NUDGE;
    }
}

static void learn(const struct turn *turns, int count, double result)
{
    double target = result;

    for (const struct turn *turn = turns + count; turn-- > turns;) {
        if (turn->whim)
            target = turn->lead;
        for (int i = 0; turn->sampled && !turn->whim && i < WEIGHTS; i++) {
            for (int j = 0; j < WEIGHTS; j++)
                equations[i][j] += turn->slopes[i] * turn->slopes[j];
            equations[i][WEIGHTS] += turn->slopes[i] * (target - turn->lead);
        }
        target = TRACE * target + (1 - TRACE) * turn->lead;
    }
}

static void play_game(const struct ruleset *ruleset, const struct setup *setup, void *state,
                      struct dice *dice)
{
    static struct turn turns[MOST_TURNS];
    int count = 0;

    ruleset->start(state, setup);
    for (int actor; (actor = ruleset->to_act(state)) != NOBODY;) {
        if (actor == CHANCE) {
            observe(&turns[count++], state, dice_roll(dice, TURNS_A_SAMPLE) == 0);
            ruleset->chance(state, dice, NULL);
            continue;
        }

        bool whim = dice_roll(dice, MOVES_A_WHIM) == 0;
        struct thinking thinking = {.level = whim ? BOT_RANDOM : BOT_GREEDY,
                                    .seed = dice_word(dice)};
        struct advice advice;

        if (!bot_think(ruleset, setup, state, &thinking, &advice))
            abort();
        turns[count - 1].whim |= whim;
        ruleset->play(state, advice.moves[0].move, NULL);
    }
    learn(turns, count, lead_by(&fitted, state));
}

/* The matrix is positive definite, so elimination needs no pivoting. */
static void take_step(void)
{
    static double rows[WEIGHTS][WEIGHTS + 1];

    memcpy(rows, equations, sizeof rows);
    for (int i = 0; i < WEIGHTS; i++)
        rows[i][i] += DAMPING * DAMPING;
    for (int pivot = 0; pivot < WEIGHTS; pivot++) {
        for (int i = 0; i < WEIGHTS; i++) {
            double factor = i == pivot ? 0 : rows[i][pivot] / rows[pivot][pivot];

            for (int j = pivot; j <= WEIGHTS; j++)
                rows[i][j] -= factor * rows[pivot][j];
        }
    }
    for (int i = 0; i < WEIGHTS; i++) {
        fitted.all[i] *= (float)exp(rows[i][WEIGHTS] / rows[i][i]);
        for (int j = 0; j <= WEIGHTS; j++)
            equations[i][j] *= j < WEIGHTS ? MEMORY : 0;
    }
}

static void print_weights(void)
{
    enum { PACE = sizeof(struct completion_weights), CONTEST = sizeof(struct growth_weights) };
    static const size_t rows[] = {
        PACE, PACE, PACE, CONTEST, CONTEST, CONTEST, sizeof(struct supply_weights)};
    const float *weight = fitted.all;

    for (size_t row = 0; row < sizeof rows / sizeof *rows; row++) {
        for (size_t at = 0; at < rows[row]; at += sizeof *weight)
            printf("%s%.3fF", at ? ", " : "    {", (double)*weight++);
        puts("},");
    }
    while (weight < fitted.all + WEIGHTS)
        printf("    %.3fF,\n", (double)*weight++);
}

int main(void)
{
    struct ruleset ruleset = carcassonne_ruleset;
    struct setup setup = {.seats = 2};
    struct dice dice = dice_seeded(1);

    ruleset.estimate = forecast;
    fitted.named = carcassonne_weights;
    if (!setup_resolve(&ruleset, &setup, NULL))
        return EXIT_FAILURE;

    void *state = must_alloc(ruleset.size(&setup));

    for (int round = 0; round < ROUNDS; round++) {
        for (int game = 0; game < GAMES_A_ROUND; game++)
            play_game(&ruleset, &setup, state, &dice);
        take_step();
    }
    print_weights();
    free(state);
    return EXIT_SUCCESS;
}
