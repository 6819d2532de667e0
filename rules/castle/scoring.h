/* Scoring what a tile finished, one feature at a time in the mover's order. */
#ifndef RULES_CASTLE_SCORING_H
#define RULES_CASTLE_SCORING_H

#include "rules/castle/game.h"

extern const struct step castle_score_step;
extern const struct move_rule castle_score_rule, castle_score_double_rule;
extern const struct event_type castle_tie_event, move_keep_event;

/* Stands a seat's keep on a house. */
void castle_move_keep(struct castle *, int seat, int segment, struct events *);

#endif
