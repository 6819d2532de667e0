/*
 * The network that guesses the final scores. Each feature, and each pair that one tile could join,
 * is an item of a seat. A small network for its type turns an item into points and a few signals.
 * A last network adds points for each seat from the sums of those signals and its followers in
 * hand.
 */
#ifndef RULES_CARCASSONNE_LEARNT_NETWORK_H
#define RULES_CARCASSONNE_LEARNT_NETWORK_H

#include "rules/tiles/table.h"

enum {
    NET_INPUTS = 40,
    NET_HIDDEN = 32,
    NET_OUTPUTS = 8,
    NET_STAKES = 3, /* the first outputs are multiplied by the item's stakes, to give points */
    NET_SIGNALS = NET_OUTPUTS - NET_STAKES,
    MAX_ITEMS = 384,
};

/* The first three each have one network for every `enum land` but the last. */
enum { NET_MANNED = 0, NET_UNMANNED = 4, NET_JOIN = 8, NET_SEAT = 12, NETS };

/* One hidden layer of rectified units. A constant input serves as its bias. */
struct net {
    float hidden[NET_INPUTS][NET_HIDDEN];
    float output[NET_HIDDEN][NET_OUTPUTS];
};

enum { PARAMETERS = NETS * sizeof(struct net) / sizeof(float) };

union network {
    float parameters[PARAMETERS];
    struct net nets[NETS];
};

struct net_item {
    float inputs[NET_INPUTS];
    float stakes[NET_STAKES];
    uint16_t net, seat;
};

/* A position as the network takes it. The first items are the seats, in order. Their first inputs
 * are left for the sums of signals: the seat's own, and then its rivals' mean. */
struct net_position {
    int seats, count;
    float scores[MAX_TILE_SEATS]; /* if the game ended now */
    struct net_item items[MAX_ITEMS];
};

/* What a network made of one item. */
struct net_activity {
    float hidden[NET_HIDDEN], outputs[NET_OUTPUTS];
};

extern const union network carcassonne_network;

/* Only the differences between the scores mean anything. `activities` has one for each item. */
void network_guess(const union network *, struct net_position *, struct net_activity *activities,
                   float *scores);

#endif
