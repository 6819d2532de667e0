#include "rules/tiles/laying.h"

#include "rules/tiles/speed.h"

#define SEAT_AND_TILE_FIELDS                                                                       \
    {"seat", "Whose turn it is.", .kind = FIELD_INTEGER},                                          \
    {                                                                                              \
        "tile", "The tile's id.", .kind = FIELD_STRING                                             \
    }

static const struct field drawn_fields[] = {SEAT_AND_TILE_FIELDS, {0}};
static const struct field laid_fields[] = {
    SEAT_AND_TILE_FIELDS, X_FIELD, Y_FIELD, ROTATION_FIELD, {0}};

const struct event_type draw_event = {"draw", "A seat drew a tile.", drawn_fields};
const struct event_type discard_event = {"discard", "The drawn tile left the game.", drawn_fields};
const struct event_type place_tile_event = {"place_tile", "A seat laid its tile.", laid_fields};

static const char *drawn_id(const struct table *table)
{
    return table_drawn_shape(table)->tile->id;
}

static struct writer *open_tile_event(const struct table *table, const struct event_type *type,
                                      struct events *events)
{
    struct writer *out = event_open(events, type, ALL_SEATS);

    write_integer(out, "seat", table->mover);
    write_string(out, "tile", drawn_id(table));
    return out;
}

static move_t move_place_tile(struct placement at)
{
    return move_make(MOVE_PLACE_TILE, at.x, at.y, 90 * at.turns, 0);
}

move_t move_with_least_turns(const struct table *table, move_t move)
{
    struct placement at = move_placement(move);

    at.turns %= table_drawn_shape(table)->turn_count;
    return move_place_tile(at);
}

static void list_placements(const struct table *table, struct move_list *list)
{
    struct fit_walk walk = {.board = &table->board, .shape = table_drawn_shape(table)};

    for (struct placement at; fit_next(&walk, &at);)
        if (!walk.shape->restricted || table->game->may_lay(table, at, NULL))
            move_list_add(list, move_place_tile(at));
}

static APART move_t random_restricted_placement(const struct table *table, struct dice *dice)
{
    for (;;) {
        struct placement at = fit_at_random(&table->board, table_drawn_shape(table), dice);

        if (table->game->may_lay(table, at, NULL))
            return move_place_tile(at);
    }
}

static move_t random_placement(const struct table *table, struct dice *dice)
{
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

bool table_drawn_fits(const struct table *table)
{
    struct fit_walk walk = {.board = &table->board, .shape = table_drawn_shape(table)};

    for (struct placement at; fit_next(&walk, &at);)
        if (!walk.shape->restricted || table->game->may_lay(table, at, NULL))
            return true;
    return false;
}

void table_discard_drawn(struct table *table, const char *because, struct events *events)
{
    if (events) {
        open_tile_event(table, &discard_event, events);
        event_close(events, "%s %s and is discarded.", drawn_id(table), because);
    }
    table_discards(table)[table->discard_count++] = (uint8_t)table->drawn;
    table->drawn = NO_KIND;
}

bool table_redraw_until_fit(struct table *table, unsigned piles, struct dice *dice,
                            struct events *events)
{
    for (; table->drawn != NO_KIND; table->drawn = bag_draw(&table->bag, piles, dice)) {
        if (events) {
            open_tile_event(table, &draw_event, events);
            event_close(events, "Seat %d draws %s.", table->mover, drawn_id(table));
        }
        if (table_drawn_fits(table))
            return true;
        table_discard_drawn(table, "fits nowhere", events);
    }
    return false;
}

static bool check_place_tile(const struct table *table, move_t *move, struct refusal *why)
{
    const struct shape *shape = table_drawn_shape(table);
    struct placement at = move_placement(*move);

    return fit_check(&table->board, shape, at, why) &&
           (!shape->restricted || table->game->may_lay(table, at, why));
}

static APART void tell_laid(const struct table *table, move_t move, struct events *events)
{
    struct placement at = move_placement(move);
    struct writer *out = open_tile_event(table, &place_tile_event, events);

    write_integer(out, "x", at.x);
    write_integer(out, "y", at.y);
    write_integer(out, "rotation", (int64_t)at.turns * 90);
    event_close(events, "Seat %d lays %s at %d,%d, turned %d.", table->mover, drawn_id(table), at.x,
                at.y, 90 * at.turns);
}

static void play_place_tile(struct table *table, move_t move, struct events *events)
{
    if (events)
        tell_laid(table, move, events);
    board_lay(&table->board, table->drawn, move_placement(move));
    table->drawn = NO_KIND;
    table->last_mover = table->mover;
    if (table->game->tile_laid)
        table->game->tile_laid(table, events);
    table_go_to(table, STEP_TILE + 1, events);
}

static void label_place_tile(const struct table *table, move_t move, struct text *text)
{
    struct placement at = move_placement(move);
    text_add(text, "Lay %s at %d,%d, turned %d.", drawn_id(table), at.x, at.y, 90 * at.turns);
}

const struct move_rule place_tile_rule = {
    {"place_tile", "Lays the drawn tile.", {X_FIELD, Y_FIELD, ROTATION_FIELD}},
    check_place_tile,
    play_place_tile,
    label_place_tile,
};
