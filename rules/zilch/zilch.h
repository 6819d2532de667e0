/* Zilch: six dice, and the choice between banking a turn's points and risking them. */
#ifndef RULES_ZILCH_ZILCH_H
#define RULES_ZILCH_ZILCH_H

#include "rules/ruleset.h"

extern const struct ruleset zilch_ruleset;

#endif
