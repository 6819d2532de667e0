/* High Deck: a partnership trick game whose points lie in the opponents' cards. */
#ifndef RULES_HIGH_DECK_HIGH_DECK_H
#define RULES_HIGH_DECK_HIGH_DECK_H

#include "rules/ruleset.h"

extern const struct ruleset high_deck_ruleset;

#endif
