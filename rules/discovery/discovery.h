/* The Discovery. */
#ifndef RULES_DISCOVERY_H
#define RULES_DISCOVERY_H

#include "rules/ruleset.h"

extern const struct ruleset discovery_ruleset;

#endif
