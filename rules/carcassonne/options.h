/* Carcassonne's options, and the presets that set their defaults. */
#ifndef RULES_CARCASSONNE_OPTIONS_H
#define RULES_CARCASSONNE_OPTIONS_H

#include "rules/ruleset.h"

/* Stored games know options by these numbers. Those that are missing here belong to expansions. */
enum {
    OPTION_EXPANSIONS,
    OPTION_PRESET,
    OPTION_FARMS,
    OPTION_FIELD_POINTS,
    OPTION_ROAD_POINTS,
    OPTION_TWO_TILE_CITY,
    OPTION_FOLLOWERS = 10,
    OPTION_COPIES,
    OPTION_SHOW_BAG,
    OPTION_DECK,
    OPTION_HAND,
};

enum { FARMS_BY_FIELD, FARMS_BY_CITY, FARMS_ONCE_PER_CITY, FARMS_NONE };

bool carcassonne_resolve(struct setup *, struct refusal *why);

static inline bool setup_has_expansion(const struct setup *setup, int id)
{
    return setup->options[OPTION_EXPANSIONS].value >> id & 1;
}

#endif
