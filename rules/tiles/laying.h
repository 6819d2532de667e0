/* Drawing a tile and laying it. */
#ifndef RULES_TILES_LAYING_H
#define RULES_TILES_LAYING_H

#include "rules/tiles/fit.h"
#include "rules/tiles/table.h"

#define COORDINATE_FIELD(name, about)                                                              \
    {                                                                                              \
        name, about, FIELD_INTEGER, .min = -MOVE_FIELD_MAX, .max = MOVE_FIELD_MAX                  \
    }
#define X_FIELD COORDINATE_FIELD("x", "The square's column, growing east.")
#define Y_FIELD COORDINATE_FIELD("y", "The square's row, growing south.")
#define ROTATION_FIELD                                                                             \
    {                                                                                              \
        "rotation", "Degrees clockwise.", FIELD_INTEGER, .min = 0, .max = 270, .step = 90          \
    }

/* `ids` names the kinds of tile, as tile_id_in() does. */
#define HELD_TILE_FIELD(ids)                                                                       \
    {                                                                                              \
        "tile", "Which tile, in a game with a hand of 2 or 3.", FIELD_CHOICE, .optional = true,    \
                                                                              .choice_name = (ids) \
    }

#define PLACE_TILE_RULE(ids)                                                                       \
    {                                                                                              \
        {"place_tile",                                                                             \
         "Lays the drawn tile, or one from the hand.",                                             \
         {X_FIELD, Y_FIELD, ROTATION_FIELD, HELD_TILE_FIELD(ids)}},                                \
            check_place_tile, play_place_tile, label_place_tile                                    \
    }

bool check_place_tile(const struct table *, move_t *, struct refusal *why);
void play_place_tile(struct table *, move_t, struct events *);
void label_place_tile(const struct table *, move_t, struct text *);

extern const struct step tile_step;
extern const struct event_type draw_event, discard_event, place_tile_event;

static inline const struct shape *table_shape(const struct table *table, int kind)
{
    return &board_shapes(&table->board)[kind];
}

static inline const struct shape *table_drawn_shape(const struct table *table)
{
    return table_shape(table, table->drawn);
}

/* Goes through the legal placements of a kind of tile, as fit_next() goes through those that fit.
 */
static inline bool table_next_placement(const struct table *table, struct fit_walk *walk,
                                        struct placement *at)
{
    while (fit_next(walk, at))
        if (!walk->shape->restricted || table->game->may_lay(table, walk->shape->tile, *at, NULL))
            return true;
    return false;
}

/* Whether a kind of tile may be laid anywhere, and whether any tile that the mover has may. */
bool table_can_lay(const struct table *, int kind);
bool table_mover_can_lay(const struct table *);

/* Puts a tile that fits nowhere out of the game. */
void table_discard(struct table *, int kind, struct events *);

/* Replaces the drawn tile until one fits. Returns false if `piles` run out. */
bool table_redraw_until_fit(struct table *, unsigned piles, struct dice *, struct events *);

/* Draws from the bag until a tile fits, discarding those that do not. Returns false if `piles` run
 * out. */
static ALWAYS_INLINE bool table_draw_from_bag(struct table *table, unsigned piles,
                                              struct dice *dice, struct events *events)
{
    /* With a constant, the compiler drops the loops over piles from the usual case. */
    table->drawn = piles == ONLY_MAIN_PILE ? bag_draw(&table->bag, ONLY_MAIN_PILE, dice)
                                           : bag_draw(&table->bag, piles, dice);
    if (!events && table->drawn != NO_KIND && !table_drawn_shape(table)->restricted &&
        fits_quickly(&table->board, table_drawn_shape(table)))
        return true;
    return table_redraw_until_fit(table, piles, dice, events);
}

static inline uint8_t *table_discards(const struct table *table)
{
    return space_at(table, table->discards);
}

static inline struct placement move_placement(move_t move)
{
    return (struct placement){move_field(move, 0), move_field(move, 1),
                              (uint16_t)move_field(move, 2) / 90};
}

/* A `place_tile` move as lists give it: by the smallest rotation that lies alike. */
move_t move_with_least_turns(const struct table *, move_t);

#endif
