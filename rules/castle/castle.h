/* The Castle: two seats build inside a fixed wall, whose towers hold wall tiles. */
#ifndef RULES_CASTLE_CASTLE_H
#define RULES_CASTLE_CASTLE_H

#include "rules/ruleset.h"

extern const struct ruleset castle_ruleset;

#endif
