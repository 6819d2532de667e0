/* The Castle's turn: draw, lay, claim, score, and perhaps all that again. */
#ifndef RULES_CASTLE_TURN_H
#define RULES_CASTLE_TURN_H

#include "rules/castle/game.h"

extern const struct move_rule castle_place_figure_rule, second_turn_rule;

void castle_add_steps(struct box *);

#endif
