/* The City: seats lay streets, markets and residential areas, and wall them in together. */
#ifndef RULES_CITY_CITY_H
#define RULES_CITY_CITY_H

#include "rules/ruleset.h"

extern const struct ruleset city_ruleset;

#endif
