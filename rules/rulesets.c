/* The list of games. A game joins the service, the bots and the conformance suite here. */
#include "rules/ruleset.h"

#include "rules/ark_of_the_covenant/ark_of_the_covenant.h"
#include "rules/banoffee/banoffee.h"
#include "rules/carcassonne/carcassonne.h"
#include "rules/castle/castle.h"
#include "rules/city/city.h"
#include "rules/discovery/discovery.h"
#include "rules/high_deck/high_deck.h"
#include "rules/hunters_and_gatherers/hunters_and_gatherers.h"
#include "rules/paris/paris.h"
#include "rules/zilch/zilch.h"

const struct ruleset *const rulesets[] = {
    &carcassonne_ruleset,
    &hunters_and_gatherers_ruleset,
    &ark_of_the_covenant_ruleset,
    &discovery_ruleset,
    &castle_ruleset,
    &city_ruleset,
    &zilch_ruleset,
    &banoffee_ruleset,
    &paris_ruleset,
    &high_deck_ruleset,
    NULL,
};
