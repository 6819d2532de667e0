/* Scoring as most tile games have it: paying a majority, and ending the game. */
#ifndef RULES_TILES_SCORING_H
#define RULES_TILES_SCORING_H

#include "rules/tiles/scoreboard.h"

/* Adds what a feature is worth as it is. */
typedef void price_function(const struct table *, const struct feature_summary *, struct tally *);

/* Adds the marks of one kind on a feature, each worth `rate`. */
void tally_marks(struct tally *, const struct feature_summary *, const struct mark *, int rate);

int feature_price(const struct table *, const struct feature_summary *, price_function *);

/* Pays the majority among a feature's holders its price, and gives those seats. */
seat_set scoreboard_pay_majority(const struct scoreboard *, const struct feature_summary *,
                                 const struct holders *, price_function *);

/* For the last step's begin(): runs the game's score_end(), and finishes. */
bool table_end(struct table *, struct events *);

/* Serves as a ruleset's scores_if_ended(). */
void table_scores_if_ended(const void *state, seat_set viewers, int *scores);

#endif
