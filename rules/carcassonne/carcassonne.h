/* Carcassonne, with its expansions, editions and house rules. */
#ifndef RULES_CARCASSONNE_CARCASSONNE_H
#define RULES_CARCASSONNE_CARCASSONNE_H

#include "rules/ruleset.h"

extern const struct ruleset carcassonne_ruleset;

#endif
