/* How the expert bot judges Carcassonne. */
#ifndef RULES_CARCASSONNE_LEARNT_APPRAISER_H
#define RULES_CARCASSONNE_LEARNT_APPRAISER_H

#include "rules/appraiser.h"

extern const struct appraiser carcassonne_appraiser;

#endif
