/* Carcassonne's options, and the presets that set their defaults. */
#ifndef RULES_CARCASSONNE_OPTIONS_H
#define RULES_CARCASSONNE_OPTIONS_H

#include "rules/ruleset.h"

enum {
    OPTION_EXPANSIONS,
    OPTION_PRESET,
    OPTION_FARMS,
    OPTION_FIELD_POINTS,
    OPTION_ROAD_POINTS,
    OPTION_TWO_TILE_CITY,
    OPTION_PRINCESS,
    OPTION_DRAGON_MOVES,
    OPTION_ESCAPE_FROM,
    OPTION_FINAL_REDEPLOY,
    OPTION_FOLLOWERS,
    OPTION_COPIES,
    OPTION_SHOW_BAG,
    OPTION_DECK,
    OPTION_HAND,
    OPTIONS
};

enum {
    THE_RIVER,
    INNS_AND_CATHEDRALS,
    TRADERS_AND_BUILDERS,
    KING_AND_SCOUT,
    THE_CATHARS,
    THE_COUNT,
    PRINCESS_AND_DRAGON,
    EXPANSIONS
};

enum { FARMS_BY_FIELD, FARMS_BY_CITY, FARMS_ONCE_PER_CITY, FARMS_NONE };
enum { PRINCESS_MUST, PRINCESS_MAY };
enum { DRAGON_BEFORE_SCORING, DRAGON_AFTER_SCORING };
enum { ESCAPE_FROM_SIEGE_TILE, ESCAPE_FROM_ANY_TILE };
enum { REDEPLOY_ANY_QUARTER, REDEPLOY_MARKET_ONLY };

extern const struct field carcassonne_options[];

const char *carcassonne_tile_id(int kind);

bool carcassonne_resolve(struct setup *, struct refusal *why);

static inline bool setup_has_expansion(const struct setup *setup, int expansion)
{
    return setup->options[OPTION_EXPANSIONS].value >> expansion & 1;
}

#endif
