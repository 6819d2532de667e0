/* The City's turn: draw, lay, claim, score, perhaps a round of walls, and the ways to end. */
#ifndef RULES_CITY_TURN_H
#define RULES_CITY_TURN_H

#include "rules/city/game.h"

extern const struct move_rule city_place_figure_rule;
extern const struct event_type close_ring_event;

void city_add_steps(struct box *);

#endif
