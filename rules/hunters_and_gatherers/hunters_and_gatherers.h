/* Hunters and Gatherers, with the Scout. */
#ifndef RULES_HUNTERS_AND_GATHERERS_H
#define RULES_HUNTERS_AND_GATHERERS_H

#include "rules/ruleset.h"

extern const struct ruleset hunters_and_gatherers_ruleset;

#endif
