/* The list of features that a view may include: what each is made of, who holds it and its worth.
 */
#ifndef RULES_TILES_FEATURE_LIST_H
#define RULES_TILES_FEATURE_LIST_H

#include "rules/tiles/scoring.h"

/* How a game pays for a feature. */
struct pricing {
    price_function *price;
    bool only_complete; /* a feature that can be completed pays nothing until it is */
    /* Optional: what one of its holders gets, if that is not just `worth` for each of the majority.
     */
    int (*share)(const struct table *, const struct feature_summary *, const struct holders *,
                 int seat, int worth);
};

extern const struct field tile_feature_fields[];

/* Writes one item of the list. */
void feature_describe(const struct table *, const struct feature_summary *, const struct holders *,
                      const struct pricing *, struct writer *);

/* Writes every feature, as held by the figures that stand on it. */
void table_describe_features(const struct table *, const struct pricing *, struct writer *);

#endif
