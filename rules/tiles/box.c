/* Setting a table up from a game's box. */
#include <assert.h>

#include "rules/tiles/feature.h"
#include "rules/tiles/hands.h"
#include "rules/tiles/laying.h"
#include "rules/tiles/table.h"

enum { SPARE_SEGMENTS = 6 * SPARE_TILES };

void box_add_steps(struct box *box, const struct step *steps, size_t count)
{
    for (const struct step *step = steps; step < steps + count; step++) {
        assert(!box->steps[step->number]);
        box->steps[step->number] = step;
    }
}

void box_replace_step(struct box *box, const struct step *step)
{
    box->steps[step->number] = step;
}

void box_add_opening(struct box *box, int kind, int x, int y)
{
    box->opening[box->opening_count].kind = kind;
    box->opening[box->opening_count++].at = (struct placement){x, y, 0};
}

/* How many tiles of each kind a game uses, and how many start in each pile. */
struct inventory {
    int kinds[MAX_KINDS];
    int piles[MAX_PILES];
    int kind_count; /* one past the last kind that it can see */
};

static void count_tiles(struct inventory *inventory, int kind, int copies)
{
    inventory->kinds[kind] += copies;
    if (kind >= inventory->kind_count)
        inventory->kind_count = kind + 1;
}

static void count_undrawn(struct inventory *inventory, struct box *box, int kind, int copies)
{
    if (inventory->kinds[kind] == 0)
        box->kinds[kind].pile = NO_PILE;
    count_tiles(inventory, kind, copies);
}

static void open_box(const struct tile_game *game, const struct setup *setup, struct box *box,
                     struct inventory *inventory)
{
    *box = (struct box){.steps[STEP_TILE] = &tile_step};
    *inventory = (struct inventory){0};
    game->fill_box(setup, box);
    if (box->hand_size > 0)
        box_add_step(box, &deal_step);

    for (int kind = 0; kind < MAX_KINDS; kind++) {
        if (box->kinds[kind].kept > 0)
            count_undrawn(inventory, box, kind, box->kinds[kind].kept);
        if (box->kinds[kind].copies == 0 || box->decks[box->kinds[kind].pile].given)
            continue;
        count_tiles(inventory, kind, box->kinds[kind].copies);
        inventory->piles[box->kinds[kind].pile] += box->kinds[kind].copies;
    }
    for (int pile = 0; pile < MAX_PILES; pile++) {
        for (int i = 0; box->decks[pile].given && i < box->decks[pile].value; i++) {
            int kind = box->deck_starts[pile] + box->decks[pile].list[i];

            box->kinds[kind].pile = (uint8_t)pile;
            count_tiles(inventory, kind, 1);
            inventory->piles[pile]++;
        }
    }
    for (int i = 0; i < box->opening_count; i++)
        count_undrawn(inventory, box, box->opening[i].kind, 1);
}

static struct board_limits measure(const struct tile_game *game, const struct box *box,
                                   const struct inventory *inventory)
{
    struct board_limits limits = {inventory->kind_count, SPARE_TILES, SPARE_SEGMENTS, SPARE_TILES,
                                  box->opening_count};

    for (int kind = 0; kind < limits.kinds; kind++) {
        int copies = inventory->kinds[kind];
        if (copies == 0)
            continue;

        const struct tile *tile = tile_numbered(game->sets, kind);
        limits.tiles += copies;
        for (int i = 0; i < MAX_SEGMENTS && tile->segments[i].terrain; i++) {
            limits.segments += copies;
            limits.waiting += terrain_squares_needed(tile->segments[i].terrain) ? copies : 0;
        }
    }
    return limits;
}

bool table_check_size(const struct tile_game *game, const struct setup *setup, struct refusal *why)
{
    struct inventory inventory;
    struct box box;

    open_box(game, setup, &box, &inventory);

    /* Tiles that are laid in one line must not pass the largest coordinate that a move can name. */
    struct board_limits limits = measure(game, &box, &inventory);
    return (limits.tiles <= MOVE_FIELD_MAX && limits.segments <= MAX_BOARD_SEGMENTS) ||
           refuse(why, "game_too_large",
                  "This game has %d tiles with %d segments, and the most that a board holds is %d "
                  "tiles with %d segments. Choose fewer tiles.",
                  limits.tiles - SPARE_TILES, limits.segments - SPARE_SEGMENTS,
                  MOVE_FIELD_MAX - SPARE_TILES, MAX_BOARD_SEGMENTS - SPARE_SEGMENTS);
}

/* Decides where each array lies in the state, without writing to any. Returns the size of the whole
 * state. */
static size_t lay_out(struct table *table, const struct box *box, const struct inventory *inventory)
{
    struct space space = {table, table->game->state_size + box->more_state};
    size_t figures = 0;

    table->limits = measure(table->game, box, inventory);
    board_reserve(&table->board, &table->limits, &space);
    for (int index = 0; index < MAX_PILES; index++) {
        struct pile *pile = &table->bag.piles[index];

        pile->room = inventory->piles[index] ? inventory->piles[index] + SPARE_TILES : 0;
        pile->kinds = space_reserve(&space, &table->bag, (size_t)pile->room);
    }
    for (int kind = 0; kind < MAX_FIGURE_KINDS; kind++)
        figures += (size_t)box->supply[kind] * (size_t)table->seats;
    table->figures = space_reserve(&space, table, figures * sizeof(struct figure));
    table->discards = space_reserve(&space, table, (size_t)table->limits.tiles);
    return space.used;
}

size_t table_size(const struct tile_game *game, const struct setup *setup)
{
    struct table table = {.game = game, .seats = setup->seats};
    struct inventory inventory;
    struct box box;

    open_box(game, setup, &box, &inventory);
    return lay_out(&table, &box, &inventory);
}

static void fill_bag(struct bag *bag, const struct box *box, int kind_count)
{
    for (int kind = 0; kind < kind_count; kind++) {
        int pile = box->kinds[kind].pile;

        if (box->kinds[kind].copies > 0 && pile != NO_PILE && !box->decks[pile].given)
            pile_put(bag, pile, kind, box->kinds[kind].copies);
    }
    for (int pile = 0; pile < MAX_PILES; pile++) {
        const struct option_value *deck = &box->decks[pile];

        bag->piles[pile].stacked = deck->given;
        for (int i = deck->value - 1; deck->given && i >= 0; i--)
            pile_kinds(bag, pile)[bag->piles[pile].count++] =
                (uint8_t)(box->deck_starts[pile] + deck->list[i]);
    }
}

static void start_board(struct table *table, const struct box *box,
                        const struct inventory *inventory)
{
    struct terrain_list terrains = {0};

    board_start(&table->board, &table->limits);
    for (int kind = 0; kind < table->limits.kinds; kind++) {
        struct shape *shape = &board_shapes(&table->board)[kind];

        if (inventory->kinds[kind] == 0)
            continue;
        *shape = shape_of(tile_numbered(table->game->sets, kind), &terrains);
        shape->restricted = box->kinds[kind].restricted;
        shape->pile = box->kinds[kind].pile;
    }
    for (int i = 0; i < box->opening_count; i++)
        board_lay(&table->board, box->opening[i].kind, box->opening[i].at);
    table->opening_count = box->opening_count;
}

static void start_turn(struct table *table, const struct box *box)
{
    const struct step *next = NULL;

    for (int number = MAX_STEPS - 1; number >= 0; number--) {
        next = box->steps[number] ? box->steps[number] : next;
        table->steps[number] = next;
        if (next && next->chance)
            table->step = next;
    }
    table->actor = CHANCE;
    table->drawn = NO_KIND;
}

void table_start(struct table *table, const struct tile_game *game, const struct setup *setup)
{
    struct inventory inventory;
    struct box box;

    open_box(game, setup, &box, &inventory);
    memset(table, 0, sizeof *table);
    table->game = game;
    table->seats = setup->seats;
    table->show_bag = box.show_bag;
    table->hand_size = box.hand_size;
    memset(table + 1, 0, lay_out(table, &box, &inventory) - sizeof *table);

    for (int kind = 0; kind < MAX_FIGURE_KINDS; kind++) {
        if (box.supply[kind] == 0)
            continue;
        table->figure_kind_count = kind + 1;
        table->full_supply[kind] = (uint8_t)box.supply[kind];
        for (int seat = 0; seat < table->seats; seat++)
            table->supply[seat][kind] = table->full_supply[kind];
    }
    fill_bag(&table->bag, &box, inventory.kind_count);
    start_board(table, &box, &inventory);
    start_turn(table, &box);
}
