/* The steps of the base game's turn, and the points at which expansions have their say. */
#ifndef RULES_CARCASSONNE_TURN_H
#define RULES_CARCASSONNE_TURN_H

#include "rules/carcassonne/declarations.h"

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

/* For expansions: whether the figure phase allows a type of move now; whether a tile is open to
 * figures; and the followers that the actor may place on a segment which opens_segment() opens. */
bool carcassonne_allows(const struct carcassonne *, int move_type, struct refusal *why);
bool carcassonne_may_enter(const struct carcassonne *, int tile, struct refusal *why);
void carcassonne_list_claims_on(const struct carcassonne *, int segment, struct move_list *);

#endif
