/* Putting followers and huts down, and calling followers back. */
#ifndef RULES_HUNTERS_AND_GATHERERS_FIGURES_H
#define RULES_HUNTERS_AND_GATHERERS_FIGURES_H

#include "rules/hunters_and_gatherers/game.h"

extern const struct step hunters_figure_step, hunters_recall_step;
extern const struct move_rule hunters_place_figure_rule, hunters_recall_rule;

/* The moves of a phase `recall`. */
void hunters_list_recalls(const struct table *, struct move_list *);

#endif
