/* What games share that have one set of tiles in one bag, and no options but those for that. */
#ifndef RULES_TILES_ONE_BAG_H
#define RULES_TILES_ONE_BAG_H

#include "rules/tiles/decks.h"
#include "rules/tiles/view.h"

/* `ids` names the kinds of tile, as tile_id_in() does. */
#define ONE_BAG_OPTIONS(ids)                                                                       \
    {                                                                                              \
        DECK_OPTION(ids, SHORT_DECK), SHOW_BAG_OPTION, HAND_OPTION,                                \
        {                                                                                          \
            0                                                                                      \
        }                                                                                          \
    }

/* Serves as a ruleset's resolve(). */
bool one_bag_resolve(struct setup *, struct refusal *why);

/* Lays the set's first tile at 0,0 and bags the rest. */
void one_bag_fill(struct box *, const struct setup *, const struct tile_set *);

/* Serves as a ruleset's scene(). */
void one_bag_scene(const void *state, seat_set viewers, struct scene *);

#endif
