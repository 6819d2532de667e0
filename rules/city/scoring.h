/* What streets, markets and residential areas pay, in play and at the end. */
#ifndef RULES_CITY_SCORING_H
#define RULES_CITY_SCORING_H

#include "rules/city/game.h"
#include "rules/tiles/scoring.h"

/* What a residential area pays at the end, or a street or market once it is finished. */
price_function city_price;

/* Scores each finished feature that is manned, and says whether there was one. */
bool city_score_finished(struct table *, struct events *);

/* Scores as if the ring were closed, which it need not be. */
void city_score_end(const struct table *, const struct scoreboard *);

#endif
