/* How the expert bot judges Carcassonne. */
#ifndef RULES_CARCASSONNE_LEARNT_APPRAISER_H
#define RULES_CARCASSONNE_LEARNT_APPRAISER_H

#include "rules/appraiser.h"
#include "rules/carcassonne/learnt/network.h"

extern const struct appraiser carcassonne_appraiser;

/* For training. The first is the appraiser's start() with any network. The second gives the
 * position of its last guess at a game that was not yet decided. */
void carcassonne_appraiser_start_with(void *context, const void *state, const union network *);
const struct net_position *carcassonne_appraiser_position(const void *memory);

#endif
