/* What the expansions bring, for the ruleset to list. */
#ifndef RULES_CARCASSONNE_EXPANSIONS_H
#define RULES_CARCASSONNE_EXPANSIONS_H

#include "rules/carcassonne/game.h"

extern const struct expansion river_expansion, inns_and_cathedrals_expansion,
    traders_and_builders_expansion, king_and_scout_expansion, cathars_expansion, count_expansion,
    princess_and_dragon_expansion;

extern const struct move_rule move_fairy_rule, remove_knight_rule, move_dragon_rule, escape_rule,
    enter_city_rule, move_count_rule, redeploy_rule;

extern const struct event_type goods_event, second_tile_event, title_event, enter_city_event,
    move_count_event, redeploy_event, move_dragon_event, move_fairy_event;

extern const struct field goods_fields[], title_fields[], quarter_fields[];

#endif
