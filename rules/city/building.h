/* The three stacks, and the rounds in which all seats build the gate and the walls. */
#ifndef RULES_CITY_BUILDING_H
#define RULES_CITY_BUILDING_H

#include "rules/city/game.h"

extern const struct step gate_step, wall_step, next_piece_step;
extern const struct move_rule build_gate_rule, build_wall_rule;
extern const struct event_type wall_round_event, build_gate_event, build_wall_event;

/* The tiles left in a stack, counting stacks from 0. */
int city_stack_size(const struct table *, int stack);

/* The pieces of a round that the last tile would start: none if it came from the first stack. */
int city_round_size(const struct table *);

/* The pieces that are still to be built in the present round, if there is one. */
int city_round_left(const struct city *);

void city_tell_round(const struct city *, struct events *);

#endif
