#include "rules/tiles/laying.h"

#include "rules/tiles/compiler.h"
#include "rules/tiles/hands.h"

enum { TILE_FIELD = 3 };

#define SEAT_AND_TILE_FIELDS                                                                       \
    {"seat", "Whose turn it is.", .kind = FIELD_INTEGER},                                          \
    {                                                                                              \
        "tile", "The tile's id.", .kind = FIELD_STRING                                             \
    }

static const struct field drawn_fields[] = {SEAT_AND_TILE_FIELDS, {0}};
static const struct field laid_fields[] = {
    SEAT_AND_TILE_FIELDS, X_FIELD, Y_FIELD, ROTATION_FIELD, {0}};

const struct event_type draw_event = {"draw", "A seat drew a tile.", drawn_fields};
const struct event_type discard_event = {"discard", "A tile that fits nowhere left the game.",
                                         drawn_fields};
const struct event_type place_tile_event = {"place_tile", "A seat laid its tile.", laid_fields};

static const char *tile_id(const struct table *table, int kind)
{
    return table_shape(table, kind)->tile->id;
}

static struct writer *open_tile_event(const struct table *table, const struct event_type *type,
                                      int kind, struct events *events)
{
    struct writer *out = event_open(events, type, ALL_SEATS);

    write_integer(out, "seat", table->mover);
    write_string(out, "tile", tile_id(table, kind));
    return out;
}

/* Drawing */

bool table_can_lay(const struct table *table, int kind)
{
    struct fit_walk walk = {.board = &table->board, .shape = table_shape(table, kind)};
    struct placement at;

    return table_next_placement(table, &walk, &at);
}

bool table_mover_can_lay(const struct table *table)
{
    struct tile_hand choices = table_tile_choices(table);

    for (int i = 0; i < choices.count; i++)
        if (table_can_lay(table, choices.kinds[i]))
            return true;
    return false;
}

void table_discard(struct table *table, int kind, struct events *events)
{
    if (events) {
        open_tile_event(table, &discard_event, kind, events);
        event_close(events, "%s fits nowhere and is discarded.", tile_id(table, kind));
    }
    table_discards(table)[table->discard_count++] = (uint8_t)kind;
}

/* Shows the drawn tile to all. If it fits nowhere, discards it and returns false. */
static bool table_keep_drawn(struct table *table, struct events *events)
{
    if (events) {
        open_tile_event(table, &draw_event, table->drawn, events);
        event_close(events, "Seat %d draws %s.", table->mover, tile_id(table, table->drawn));
    }
    if (table_can_lay(table, table->drawn))
        return true;
    table_discard(table, table->drawn, events);
    table->drawn = NO_KIND;
    return false;
}

bool table_redraw_until_fit(struct table *table, unsigned piles, struct dice *dice,
                            struct events *events)
{
    for (; table->drawn != NO_KIND; table->drawn = bag_draw(&table->bag, piles, dice))
        if (table_keep_drawn(table, events))
            return true;
    return false;
}

/* Listing placements */

static move_t move_place_tile(struct placement at)
{
    return move_make(MOVE_PLACE_TILE, at.x, at.y, 90 * at.turns, 0);
}

/* The kind of tile that a legal `place_tile` move lays. */
static int move_tile_kind(const struct table *table, move_t move)
{
    return table->drawn != NO_KIND ? table->drawn : move_optional_field(move, TILE_FIELD);
}

move_t move_with_least_turns(const struct table *table, move_t move)
{
    int turn_count = table_shape(table, move_tile_kind(table, move))->turn_count;

    return move_with(move, 2, 90 * (move_placement(move).turns % turn_count));
}

static void list_placements(const struct table *table, struct move_list *list)
{
    struct tile_hand choices = table_tile_choices(table);

    for (int i = 0; i < choices.count; i++) {
        int kind = choices.kinds[i];
        struct fit_walk walk = {.board = &table->board, .shape = table_shape(table, kind)};

        for (struct placement at; table_next_placement(table, &walk, &at);)
            move_list_add(list, move_naming_tile(table, move_place_tile(at), TILE_FIELD, kind));
    }
}

static NOINLINE move_t random_restricted_placement(const struct table *table, struct dice *dice)
{
    const struct shape *shape = table_drawn_shape(table);

    for (;;) {
        struct placement at = fit_at_random(&table->board, shape, dice);

        if (table->game->may_lay(table, shape->tile, at, NULL))
            return move_place_tile(at);
    }
}

static move_t random_placement(const struct table *table, struct dice *dice)
{
    if (moves_name_tiles(table))
        return table_pick_listed(table, dice);

    const struct shape *shape = table_drawn_shape(table);
    if (shape->restricted)
        return random_restricted_placement(table, dice);
    return move_place_tile(fit_at_random(&table->board, shape, dice));
}

const struct step tile_step = {
    STEP_TILE,
    "tile",
    .list = list_placements,
    .random_move = random_placement,
    .move_types = 1 << MOVE_PLACE_TILE,
};

/* The move */

bool check_place_tile(const struct table *table, move_t *move, struct refusal *why)
{
    if (!check_named_tile(table, move, TILE_FIELD, why))
        return false;

    const struct shape *shape = table_shape(table, move_tile_kind(table, *move));
    struct placement at = move_placement(*move);
    return fit_check(&table->board, shape, at, why) &&
           (!shape->restricted || table->game->may_lay(table, shape->tile, at, why));
}

static NOINLINE void tell_laid(const struct table *table, move_t move, struct events *events)
{
    struct placement at = move_placement(move);
    struct writer *out = open_tile_event(table, &place_tile_event, table->drawn, events);

    write_integer(out, "x", at.x);
    write_integer(out, "y", at.y);
    write_integer(out, "rotation", (int64_t)at.turns * 90);
    event_close(events, "Seat %d lays %s at %d,%d, turned %d.", table->mover,
                tile_id(table, table->drawn), at.x, at.y, 90 * at.turns);
}

void play_place_tile(struct table *table, move_t move, struct events *events)
{
    if (table->drawn == NO_KIND)
        hand_take_up(table, move_optional_field(move, TILE_FIELD));
    if (events)
        tell_laid(table, move, events);
    board_lay(&table->board, table->drawn, move_placement(move));
    table->drawn = NO_KIND;
    table->last_mover = table->mover;
    if (table->game->tile_laid)
        table->game->tile_laid(table, events);
    table_go_to(table, STEP_AFTER_TILE, events);
}

void label_place_tile(const struct table *table, move_t move, struct text *text)
{
    struct placement at = move_placement(move);

    text_add(text, "Lay %s at %d,%d, turned %d.", tile_id(table, move_tile_kind(table, move)), at.x,
             at.y, 90 * at.turns);
}
