/* What an unfinished feature may come to pay, for a game's estimate. */
#ifndef RULES_TILES_PROSPECT_H
#define RULES_TILES_PROSPECT_H

#include "rules/tiles/estimate.h"

/* What a feature pays as it is, what it pays if one more tile completes it, and the chance of that.
 */
struct prospect {
    float now, completed;
    float chance;
};

struct prospect feature_prospect(const struct table *, const struct feature_summary *,
                                 price_function *, float turns);

static inline float prospect_worth(struct prospect prospect)
{
    return prospect.now + prospect.chance * (prospect.completed - prospect.now);
}

/* Adds that worth for the majority, and something for each follower that may come home. */
void estimate_prospect(float *scores, const struct holders *, struct prospect, float turns);

/* The share of a feature's growth that is still to come: near 1 early in a game, and 0 at its end.
 */
static inline float time_to_grow(float turns)
{
    return turns / (turns + 12);
}

#endif
