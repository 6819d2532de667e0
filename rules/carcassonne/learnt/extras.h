/* The further inputs of the network for games with expansions. Any change here needs
 * `make train ONLY=expansions`. */
#ifndef RULES_CARCASSONNE_LEARNT_EXTRAS_H
#define RULES_CARCASSONNE_LEARNT_EXTRAS_H

#include "rules/carcassonne/learnt/network.h"
#include "rules/carcassonne/learnt/survey.h"

/* Completes a position that inputs_describe() has made from the same survey and game. */
void extras_describe(const struct survey *, const struct carcassonne *, struct net_position *);

#endif
