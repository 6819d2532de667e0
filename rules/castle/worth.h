/* What features are worth and to whom, and the final scoring. */
#ifndef RULES_CASTLE_WORTH_H
#define RULES_CASTLE_WORTH_H

#include "rules/castle/game.h"
#include "rules/tiles/feature_list.h"

/* A manned feature. */
struct holding {
    struct feature_summary summary;
    struct holders holders;
    int segment; /* where its first follower stands */
    int owner;   /* the seat with a strict majority, or NOBODY */
};

struct holdings {
    int count;
    struct holding items[CASTLE_SEATS * CASTLE_FOLLOWERS];
};

/* Finds every manned feature, or only the finished ones. */
void castle_find_holdings(const struct table *, bool finished_only, struct holdings *);

/* What a court pays at the end, or any other feature once it is finished. */
price_function castle_price;

/* What a feature would pay now, wall tiles aside. */
int castle_worth(const struct table *, const struct feature_summary *);

void castle_describe_features(const void *state, struct writer *);

/* The size that a seat's keep counts for at the end. */
int castle_keep_size(const struct castle *, int seat);

void castle_score_end(const struct table *, const struct scoreboard *);

#endif
