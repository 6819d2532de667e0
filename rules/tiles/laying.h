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

extern const struct step tile_step;
extern const struct move_rule place_tile_rule;
extern const struct event_type draw_event, discard_event, place_tile_event;

/* Whether the drawn tile fits anywhere, and putting it out of the game. */
bool table_drawn_fits(const struct table *);
void table_discard_drawn(struct table *, const char *because, struct events *);

static inline const struct shape *table_drawn_shape(const struct table *table)
{
    return &board_shapes(&table->board)[table->drawn];
}

/* Tells of the drawn tile, and replaces it until one fits. False if `piles` run out. */
bool table_redraw_until_fit(struct table *, unsigned piles, struct dice *, struct events *);

/* Draws for the mover until a tile fits, discarding those that do not. False if `piles` run out. */
static INLINED bool table_draw(struct table *table, unsigned piles, struct dice *dice,
                               struct events *events)
{
    table->drawn = bag_draw(&table->bag, piles, dice);
    if (!events && table->drawn != NO_KIND && !table_drawn_shape(table)->restricted &&
        fits_at_a_glance(&table->board, table_drawn_shape(table)))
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
