/* The Ark of the Covenant. */
#ifndef RULES_ARK_OF_THE_COVENANT_H
#define RULES_ARK_OF_THE_COVENANT_H

#include "rules/ruleset.h"

extern const struct ruleset ark_of_the_covenant_ruleset;

#endif
