/*
 * Tiles that seats hold before they lay them, and that only their holders see.
 *
 * Hands are filled whenever a tile is due, so a seat draws as its turn ends. A hand of one becomes
 * the drawn tile when its seat's turn begins. With a larger hand nothing is drawn, and the move
 * names a tile of the hand. Tiles that are drawn while the main pile is closed never enter a hand.
 */
#ifndef RULES_TILES_HANDS_H
#define RULES_TILES_HANDS_H

#include "rules/tiles/laying.h"

#define HAND_OPTION                                                                                \
    {                                                                                              \
        "hand",                                                                                    \
            "How many tiles a seat holds. With 1 it sees its next tile early; with 2 or 3 it "     \
            "chooses.",                                                                            \
            FIELD_INTEGER, .min = 0, .max = MAX_HAND                                               \
    }

extern const struct step deal_step;
extern const struct event_type dealt_event;

static inline unsigned table_open_piles(const struct table *table)
{
    return table->game->open_piles ? table->game->open_piles(table) : ONLY_MAIN_PILE;
}

/* How many tiles of some piles are still to be played, from the bag or from a hand. */
static inline int table_tiles_to_come(const struct table *table, unsigned piles)
{
    return bag_count(&table->bag, piles) + (piles & ONLY_MAIN_PILE ? table->held : 0);
}

/* Whether the mover holds a tile, or could draw one from these piles. */
static inline bool table_mover_gets_tile(const struct table *table, unsigned piles)
{
    return bag_count(&table->bag, piles) > 0 || table->hands[table->mover].count > 0;
}

void hand_add(struct table *, int seat, int kind);

/* Makes a tile of the mover's hand the drawn one. */
void hand_take_up(struct table *, int kind);

/* The kinds of tile that the mover may lay now, each once: the drawn tile, or else its hand. */
struct tile_hand table_tile_choices(const struct table *);

static inline bool moves_name_tiles(const struct table *table)
{
    return table->hand_size > 1;
}

/* These two serve moves whose field `index` is a HELD_TILE_FIELD. The usual spelling names the tile
 * in games whose moves do, and leaves it out in the others. */
static inline move_t move_naming_tile(const struct table *table, move_t move, int index, int kind)
{
    return move_with_optional(move, index, moves_name_tiles(table) ? kind : LEFT_OUT);
}

bool check_named_tile(const struct table *, move_t *, int index, struct refusal *why);

bool table_draw_from_hand(struct table *, unsigned piles, struct dice *, struct events *);

/* Gets the mover a tile that fits, and discards those that do not. Returns false if there is none.
 */
static ALWAYS_INLINE bool table_draw(struct table *table, unsigned piles, struct dice *dice,
                                     struct events *events)
{
    if (table->hand_size > 0 && piles & ONLY_MAIN_PILE)
        return table_draw_from_hand(table, piles, dice, events);
    return table_draw_from_bag(table, piles, dice, events);
}

/* Where a turn goes if the mover got no tile: to the next seat, for as long as any holds one. */
static inline int step_without_tile(const struct table *table)
{
    return table->held > 0 ? STEP_NEXT_TURN : STEP_AFTER_TURNS;
}

/* The chance() of a game's STEP_DRAW, if it draws from the main pile only. */
void table_draw_main(struct table *, struct dice *, struct events *);

#endif
