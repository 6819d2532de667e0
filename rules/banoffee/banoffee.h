/* Banoffee: one die, one pie, and a tin of cold baked beans. */
#ifndef RULES_BANOFFEE_BANOFFEE_H
#define RULES_BANOFFEE_BANOFFEE_H

#include "rules/ruleset.h"

extern const struct ruleset banoffee_ruleset;

#endif
