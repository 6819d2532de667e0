/* Rivers, the lakes that they end in, and the river systems that those form. */
#ifndef RULES_HUNTERS_AND_GATHERERS_WATERS_H
#define RULES_HUNTERS_AND_GATHERERS_WATERS_H

#include "rules/hunters_and_gatherers/game.h"
#include "rules/tiles/decks.h"

/* A tile has six segments of water at the most. */
enum {
    MAX_WATERS = 6 * (SHORT_DECK + 1 + FIRST_SPECIAL - FIRST_BONUS + SPECIAL_TILES + SPARE_TILES)
};

/* The rivers and lakes that join. The summary has them all, but counts no marks and no tiles. */
struct river_system {
    struct feature_summary summary;
    struct visited members;
    uint16_t features[MAX_WATERS];
    int fish, lakes, fullest_lake, rafts;
    int open_ends;
};

static inline bool is_water(const struct terrain *terrain)
{
    return terrain == &hunters_river || terrain == &hunters_lake;
}

/* The lake that a segment enters on its tile, or -1. */
int lake_entered(const struct board *, int segment);

/* The fish in the lakes at a river's ends. */
int fish_at_ends(const struct board *, int river);

/* Finds the system of any segment of water. */
void system_explore(struct river_system *, const struct board *, int segment);
bool system_holds(const struct river_system *, const struct board *, int segment);
struct holders system_huts(const struct river_system *, const struct table *);
void system_price(const struct river_system *, struct tally *);

/* Gives each system that has a hut once, then fails: start with *cursor at 0 and `met` cleared. */
bool next_settled_system(const struct table *, struct visited *met, int *cursor,
                         struct river_system *);

/* Pays the mover for a logboat on the new tile. */
void launch_logboat(struct table *, struct events *);

#endif
