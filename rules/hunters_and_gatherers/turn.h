/* The course of a turn: drawing, what a tile does as it is laid, and the bonus tile. */
#ifndef RULES_HUNTERS_AND_GATHERERS_TURN_H
#define RULES_HUNTERS_AND_GATHERERS_TURN_H

#include "rules/hunters_and_gatherers/game.h"

void hunters_add_steps(struct box *);
void hunters_tile_laid(struct table *, struct events *);

extern const struct event_type bonus_event;

/* How many tiles the mover has laid in this turn, a bonus tile included. */
int hunters_turn_tiles(const struct table *);

#endif
