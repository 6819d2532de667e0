/*
 * The network that guesses the final scores. Each feature, and each pair that one tile could join,
 * is an item of a seat. A small network for its type turns an item into points and a few signals.
 * A last network adds points for each seat from the sums of those signals and its followers in
 * hand. Games with expansions have parameters of their own, and extra inputs.
 */
#ifndef RULES_CARCASSONNE_LEARNT_NETWORK_H
#define RULES_CARCASSONNE_LEARNT_NETWORK_H

#include "rules/tiles/table.h"

enum {
    NET_INPUTS = 40,
    NET_EXTRAS = 20,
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

enum {
    BASE_PARAMETERS = NETS * sizeof(struct net) / sizeof(float), /* all but those of the extras */
    PARAMETERS = BASE_PARAMETERS + NETS * NET_EXTRAS * NET_HIDDEN,
};

union network {
    float parameters[PARAMETERS];
    struct {
        struct net nets[NETS];
        float extras[NETS][NET_EXTRAS][NET_HIDDEN]; /* further rows of each net's `hidden` */
    };
};

struct net_item {
    float inputs[NET_INPUTS];
    float stakes[NET_STAKES];
    uint16_t net, seat;
    uint16_t feature_count, features[2]; /* those of the survey that it is about */
    float extras[NET_EXTRAS];
};

/* A position as the network takes it. The first items are the seats, in order. Their first inputs
 * are left for the sums of signals: the seat's own, and then its rivals' mean. */
struct net_position {
    int seats, count;
    bool extended;                /* whether the items have their extras */
    float scores[MAX_TILE_SEATS]; /* if the game ended now */
    struct net_item items[MAX_ITEMS];
};

/* What a network made of one item. */
struct net_activity {
    float hidden[NET_HIDDEN], outputs[NET_OUTPUTS];
};

extern const union network carcassonne_network, carcassonne_expansions_network;

/* Only the differences between the scores mean anything. `activities` has one for each item. */
void network_guess(const union network *, struct net_position *, struct net_activity *activities,
                   float *scores);

#endif
