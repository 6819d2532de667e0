/* `place_figure` on the new tile, listed and judged by one rule of the game's. */
#ifndef RULES_TILES_CLAIMING_H
#define RULES_TILES_CLAIMING_H

#include "rules/tiles/spots.h"

/* Whether the actor may put a kind of figure from its supply on a segment of the new tile. */
typedef bool claim_rule(const struct table *, int kind, int segment, struct refusal *why);

void list_claims(const struct table *, claim_rule *, struct move_list *);
bool check_claim(const struct table *, claim_rule *, move_t *, struct refusal *why);

/* The move_rule, from the names of the kinds of figure and a function that calls check_claim(). */
#define PLACE_FIGURE_RULE(names, check)                                                            \
    {                                                                                              \
        {"place_figure", "Puts a figure from the supply on a segment of the new tile.",            \
         FIGURE_MOVE_FIELDS(names)},                                                               \
            (check), play_place_figure, label_place_figure                                         \
    }

#endif
