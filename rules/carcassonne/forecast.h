/* The strong bot's guess at the final scores, which weighs the tiles that are still to come. */
#ifndef RULES_CARCASSONNE_FORECAST_H
#define RULES_CARCASSONNE_FORECAST_H

#include "rules/carcassonne/game.h"
#include "rules/carcassonne/weights.h"

void carcassonne_forecast(const void *state, float *scores);

/* The same by other constants, for fitting them. */
void carcassonne_forecast_by(const struct forecast_weights *, const struct carcassonne *,
                             float *scores);

#endif
