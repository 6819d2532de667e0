/* Filling the bag from sets of tiles, and the options that stack it or hide it. */
#ifndef RULES_TILES_DECKS_H
#define RULES_TILES_DECKS_H

#include "rules/tiles/hands.h"

enum { SHORT_DECK = 1000 }; /* the limit in games that have no `copies` */

_Static_assert(2 * SHORT_DECK * MAX_SEGMENTS < MAX_BOARD_SEGMENTS,
               "a game with only a short deck needs no table_check_size()");

/* `ids` names the kinds of tile, as tile_id_in() does. */
#define DECK_OPTION(ids, longest)                                                                  \
    {                                                                                              \
        "deck", "Tiles to draw in this order, in place of the bag. Everyone can see the list.",    \
            FIELD_CHOICE, FIELD_LIST, .nullable = true, .max_length = (longest),                   \
                                      .choice_name = (ids)                                         \
    }
#define SHOW_BAG_OPTION                                                                            \
    {                                                                                              \
        "show_bag", "Whether views say which tiles are left, or only how many.", FIELD_BOOLEAN,    \
            .fallback = true                                                                       \
    }

/* The id of a kind of tile, or NULL past the last. */
const char *tile_id_in(const struct tile_set *const *sets, int kind);

/* Refuses a deck that is given and empty. */
bool check_deck_length(const struct option_value *deck, struct refusal *why);

/* Puts every tile of a set in a pile. Its first tile is kind `first`. */
void box_add_set(struct box *, const struct tile_set *, int first, int pile);

/* Takes one tile out of its pile, and lays it at 0,0. */
void box_add_start_tile(struct box *, int kind);

#endif
