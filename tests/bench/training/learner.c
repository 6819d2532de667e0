#include "tests/bench/training/learner.h"

#include <math.h>
#include <stdlib.h>

#include "api/base/arena.h"
#include "rules/carcassonne/learnt/survey.h"

enum { BATCH = 64, WIDTH = 8 };

typedef float floats __attribute__((vector_size(WIDTH * sizeof(float)), aligned(4), may_alias));

union network network;
struct dice training_dice;

static union network slopes;
static struct net_activity activities[MAX_ITEMS];
static struct example kept[MOST_KEPT];
static size_t examples_seen;
static double squared_errors, errors;

float uniform(void)
{
    return (float)dice_word(&training_dice) / (float)UINT32_MAX * 2 - 1;
}

void subtract_mean(float *scores, int seats)
{
    float sum = 0;

    for (int seat = 0; seat < seats; seat++)
        sum += scores[seat];
    for (int seat = 0; seat < seats; seat++)
        scores[seat] -= sum / (float)seats;
}

void learner_randomize(void)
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

struct net_position *position_copy(const struct net_position *position)
{
    size_t size = offsetof(struct net_position, items) + position->count * sizeof *position->items;

    return memcpy(must_alloc(size), position, size);
}

/* What follows a whim says nothing about the position before it, which is therefore dropped. */
void learner_keep(const struct method *method, struct example *turns, int count, float *result)
{
    float *targets = result;

    for (struct example *turn = turns + count; turn-- > turns;) {
        for (int seat = 0; seat < turn->position->seats; seat++) {
            float guessed = turn->targets[seat];

            turn->targets[seat] = targets[seat];
            targets[seat] = turn->whim
                                ? guessed
                                : method->trace * targets[seat] + (1 - method->trace) * guessed;
        }
        if (turn->whim) {
            free(turn->position);
            continue;
        }
        free(kept[examples_seen % method->kept].position);
        kept[examples_seen++ % method->kept] = *turn;
    }
}

static inline void add_input_slopes(const float *inputs, int count, const float *by_hidden,
                                    float (*by_weight)[NET_HIDDEN])
{
    for (int input = 0; input < count; input++) {
        float value = inputs[input];

#pragma GCC unroll 4
        for (int row = 0; row < NET_HIDDEN / WIDTH; row++)
            ((floats *)by_weight[input])[row] += value * ((const floats *)by_hidden)[row];
    }
}

/* Adds one item's part of the slopes, and gives the slopes by its first `wanted` inputs. */
static void propagate(const struct net_item *item, bool extended,
                      const struct net_activity *activity, const float *by_output, float *by_input,
                      int wanted)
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
    add_input_slopes(item->inputs, NET_INPUTS, by_hidden, slope->hidden);
    if (extended)
        add_input_slopes(item->extras, NET_EXTRAS, by_hidden, slopes.extras[item->net]);
    for (int input = 0; input < wanted; input++)
        for (int unit = 0; unit < NET_HIDDEN; unit++)
            by_input[input] += by_hidden[unit] * net->hidden[input][unit];
}

WITH_VECTORS static void add_slopes(const struct example *example, float largest_error)
{
    struct net_position *seen = example->position;
    float error[MAX_TILE_SEATS], by_signal[MAX_TILE_SEATS][NET_SIGNALS] = {0};
    int seats = seen->seats;

    network_guess(&network, seen, activities, error);
    subtract_mean(error, seats);
    for (int seat = 0; seat < seats; seat++)
        error[seat] =
            fmaxf(-largest_error, fminf(largest_error, error[seat] - example->targets[seat]));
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
        propagate(item, seen->extended, &activities[i], by_output, by_input,
                  i < seats ? 2 * NET_SIGNALS : 0);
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

void learner_learn(const struct method *method, int batches, float rate)
{
    uint32_t count = (uint32_t)(examples_seen < method->kept ? examples_seen : method->kept);

    for (int batch = 0; batch < batches; batch++) {
        for (int i = 0; i < BATCH; i++)
            add_slopes(&kept[dice_roll(&training_dice, count)], method->largest_error);
        take_step(rate);
    }
}

double learner_error(void)
{
    double error = sqrt(squared_errors / errors);

    squared_errors = errors = 0;
    return error;
}
