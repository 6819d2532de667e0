/* What features pay, and to whom. */
#ifndef RULES_HUNTERS_AND_GATHERERS_SCORING_H
#define RULES_HUNTERS_AND_GATHERERS_SCORING_H

#include "rules/hunters_and_gatherers/game.h"

void hunters_price(const struct table *, const struct feature_summary *, struct tally *);

/* Who counts for a feature's majority. Huts do only in a meadow. */
struct holders hunters_holders(const struct table *, int feature);

/* The step's begin(): scores what the new tile completed. */
bool hunters_score_completed(struct table *, struct events *);
void hunters_score_end(const struct table *, const struct scoreboard *);

void hunters_describe_features(const void *state, struct writer *);

#endif
