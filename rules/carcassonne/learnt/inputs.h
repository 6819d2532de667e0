/* Turns a survey and the figures into the network's inputs. Any change here needs `make train`. */
#ifndef RULES_CARCASSONNE_LEARNT_INPUTS_H
#define RULES_CARCASSONNE_LEARNT_INPUTS_H

#include "rules/carcassonne/learnt/network.h"
#include "rules/carcassonne/learnt/survey.h"

/* The survey must be of this game's board, and the game must not be over. */
void inputs_describe(const struct survey *, const struct carcassonne *, struct net_position *);

#endif
