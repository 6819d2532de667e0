/* PARIS: thirteen tricks of rising worth for two, with a challenge that doubles the stake. */
#ifndef RULES_PARIS_PARIS_H
#define RULES_PARIS_PARIS_H

#include "rules/ruleset.h"

extern const struct ruleset paris_ruleset;

#endif
