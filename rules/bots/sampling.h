/* The worth of a turn further ahead than every draw can be tried, from samples of the draws. */
#ifndef RULES_BOTS_SAMPLING_H
#define RULES_BOTS_SAMPLING_H

#include "rules/bots/lookahead.h"

enum { MAX_SAMPLED_TURNS = 16 };

/* A seat's lead and its aim, as in an outlook, or a change in them. */
struct worth {
    float lead, aim;
};

/* A shuffled bag. It gives one scenario for each of its items, which begins with that item and goes
 * on round the bag. Every item thus comes exactly once in each turn, so the plain luck of who draws
 * what cancels, and only the luck of the order is left. */
struct shuffle {
    int count;
    uint16_t places[MAX_APPRAISED_TURNS]; /* of the items, in the bag's own order */
};

/* What each turn after a candidate changed, summed over the shuffles that went so far. */
struct samples {
    struct sampled_turn {
        int shuffles;
        struct worth change;
    } turns[MAX_SAMPLED_TURNS];
};

/* `count` is the size of the bag. */
void shuffle_make(struct shuffle *, int count, struct dice *);

/* The random words that draw the first `turns` items of one scenario. */
void shuffle_words(const struct shuffle *, int scenario, int turns, uint32_t *words);

/* Plays a seat's turn and so many more in every scenario of the shuffle. The samples mean nothing
 * afterwards if the budget has run out. */
void samples_add(struct samples *, struct lookahead *, const struct searcher *,
                 const struct whole_turn *, int seat, const struct shuffle *, int turns);

/* What the samples add to the outlook one turn ahead. Only candidates with the same shuffles
 * compare. */
struct worth samples_correction(const struct samples *);

#endif
