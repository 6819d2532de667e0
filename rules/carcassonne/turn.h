/* The steps of the base game's turn, and the points at which expansions have their say. */
#ifndef RULES_CARCASSONNE_TURN_H
#define RULES_CARCASSONNE_TURN_H

#include "rules/carcassonne/expansion.h"

void carcassonne_add_steps(struct box *);

/* For the tile engine. */
unsigned carcassonne_open_piles(const struct table *);
bool carcassonne_may_lay(const struct table *, const struct tile *, struct placement,
                         struct refusal *why);
void carcassonne_tile_laid(struct table *, struct events *);
void carcassonne_figure_left(struct table *, struct figure, struct events *);

/* The figure phase. declarations.c gives the step its types of move. */
extern const struct step carcassonne_figure_step;
extern const struct move_rule carcassonne_place_figure_rule;

#endif
