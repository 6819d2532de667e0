/* The list of games. A game joins the service, the bots and the conformance suite here. */
#include "rules/ruleset.h"

#include "rules/zilch/zilch.h"

const struct ruleset *const rulesets[] = {
    &zilch_ruleset,
    NULL,
};
