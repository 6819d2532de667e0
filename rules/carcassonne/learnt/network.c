#include "rules/carcassonne/learnt/network.h"

#include "rules/carcassonne/learnt/survey.h"

enum { WIDTH = 8, ROWS = NET_HIDDEN / WIDTH };

typedef float floats __attribute__((vector_size(WIDTH * sizeof(float)), aligned(4), may_alias));
typedef int32_t masks __attribute__((vector_size(WIDTH * sizeof(float))));

_Static_assert(NET_OUTPUTS == (int)WIDTH, "the outputs are one vector");

static inline void add_inputs(const float *inputs, int count, const float (*weights)[NET_HIDDEN],
                              floats sums[ROWS])
{
    for (int input = 0; input < count; input++) {
#pragma GCC unroll 4
        for (int row = 0; row < ROWS; row++)
            sums[row] += inputs[input] * ((const floats *)weights[input])[row];
    }
}

static void activate(const union network *network, const struct net_item *item, bool extended,
                     struct net_activity *activity)
{
    const struct net *net = &network->nets[item->net];
    floats sums[ROWS] = {0}, outputs[ROWS] = {0};

    add_inputs(item->inputs, NET_INPUTS, net->hidden, sums);
    if (extended)
        add_inputs(item->extras, NET_EXTRAS, network->extras[item->net], sums);
#pragma GCC unroll 4
    for (int row = 0; row < ROWS; row++)
        ((floats *)activity->hidden)[row] = (floats)((masks)sums[row] & ~((masks)sums[row] >> 31));
    /* Several sums side by side do not wait for each other. */
    for (int unit = 0; unit < NET_HIDDEN; unit += ROWS) {
#pragma GCC unroll 4
        for (int row = 0; row < ROWS; row++)
            outputs[row] += activity->hidden[unit + row] * *(const floats *)net->output[unit + row];
    }
    *(floats *)activity->outputs = (outputs[0] + outputs[1]) + (outputs[2] + outputs[3]);
}

static float item_points(const union network *network, const struct net_item *item, bool extended,
                         struct net_activity *activity)
{
    float points = 0;

    activate(network, item, extended, activity);
    for (int i = 0; i < NET_STAKES; i++)
        points += activity->outputs[i] * item->stakes[i];
    return points;
}

WITH_VECTORS void network_guess(const union network *network, struct net_position *position,
                                struct net_activity *activities, float *scores)
{
    float signals[MAX_TILE_SEATS][NET_SIGNALS] = {0}, all[NET_SIGNALS] = {0};
    int seats = position->seats;

    memcpy(scores, position->scores, (size_t)seats * sizeof *scores);
    for (int i = seats; i < position->count; i++) {
        const struct net_item *item = &position->items[i];

        scores[item->seat] += item_points(network, item, position->extended, &activities[i]);
        for (int signal = 0; signal < NET_SIGNALS; signal++)
            signals[item->seat][signal] += activities[i].outputs[NET_STAKES + signal];
    }
    for (int seat = 0; seat < seats; seat++)
        for (int signal = 0; signal < NET_SIGNALS; signal++)
            all[signal] += signals[seat][signal];
    for (int seat = 0; seat < seats; seat++) {
        float *inputs = position->items[seat].inputs;

        for (int signal = 0; signal < NET_SIGNALS; signal++) {
            inputs[signal] = signals[seat][signal];
            inputs[NET_SIGNALS + signal] = (all[signal] - inputs[signal]) / (float)(seats - 1);
        }
        scores[seat] +=
            item_points(network, &position->items[seat], position->extended, &activities[seat]);
    }
}
