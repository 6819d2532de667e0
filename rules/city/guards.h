/* Guards: followers on the wall, who earn for the buildings in their line of sight. */
#ifndef RULES_CITY_GUARDS_H
#define RULES_CITY_GUARDS_H

#include "rules/city/game.h"

extern const struct step guard_step;
extern const struct move_rule place_guard_rule;
extern const struct event_type place_guard_event;

/* What a guard on this wall earns, as the tiles lie now. */
struct tally guard_price(const struct board *, struct wall);

void guards_score(const struct city *, const struct scoreboard *);

#endif
