/* Towers, which the mover may put on an end of the wall after a round. */
#ifndef RULES_CITY_TOWERS_H
#define RULES_CITY_TOWERS_H

#include "rules/city/game.h"

extern const struct step tower_step;
extern const struct move_rule place_tower_rule;
extern const struct event_type place_tower_event;

#endif
