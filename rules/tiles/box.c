/* Setting a table up from a game's box. */
#include <assert.h>

#include "rules/tiles/feature.h"
#include "rules/tiles/laying.h"
#include "rules/tiles/table.h"

void box_add_step(struct box *box, const struct step *step)
{
    box->steps[step->number] = step;
}

void box_add_opening(struct box *box, int kind, int x, int y)
{
    box->opening[box->opening_count].kind = kind;
    box->opening[box->opening_count++].at = (struct placement){x, y, 0};
}

/* How many of each kind a game can see, and how many lie in each pile. */
struct inventory {
    int kinds[MAX_KINDS];
    int piles[MAX_PILES];
    int kind_count; /* one past the last kind that it can see */
};

static void take_stock(struct inventory *inventory, int kind, int copies)
{
    inventory->kinds[kind] += copies;
    if (kind >= inventory->kind_count)
        inventory->kind_count = kind + 1;
}

static void open_box(const struct tile_game *game, const struct setup *setup, struct box *box,
                     struct inventory *inventory)
{
    *box = (struct box){.steps[STEP_TILE] = &tile_step};
    *inventory = (struct inventory){0};
    game->fill_box(setup, box);

    for (int kind = 0; kind < MAX_KINDS; kind++) {
        if (box->kinds[kind].copies == 0 || box->decks[box->kinds[kind].pile].given)
            continue;
        take_stock(inventory, kind, box->kinds[kind].copies);
        inventory->piles[box->kinds[kind].pile] += box->kinds[kind].copies;
    }
    for (int pile = 0; pile < MAX_PILES; pile++) {
        for (int i = 0; box->decks[pile].given && i < box->decks[pile].value; i++) {
            take_stock(inventory, box->deck_starts[pile] + box->decks[pile].list[i], 1);
            inventory->piles[pile]++;
        }
    }
    for (int i = 0; i < box->opening_count; i++)
        take_stock(inventory, box->opening[i].kind, 1);
}

static struct board_limits measure(const struct tile_game *game, const struct box *box,
                                   const struct inventory *inventory)
{
    struct board_limits limits = {.kinds = inventory->kind_count, .openings = box->opening_count};

    for (int kind = 0; kind < limits.kinds; kind++) {
        int copies = inventory->kinds[kind];
        if (copies == 0)
            continue;

        const struct tile *tile = tile_numbered(game->sets, kind);
        limits.tiles += copies;
        for (int i = 0; i < MAX_SEGMENTS && tile->segments[i].terrain; i++) {
            limits.segments += copies;
            limits.watchers += terrain_watches(tile->segments[i].terrain) ? copies : 0;
        }
    }
    assert(limits.segments <= MAX_BOARD_SEGMENTS);
    return limits;
}

/* Places the arrays, touches none of them, and gives the size of the whole state. */
static size_t lay_out(struct table *table, const struct box *box, const struct inventory *inventory)
{
    struct space space = {table, table->game->state_size};
    size_t figures = 0;

    table->limits = measure(table->game, box, inventory);
    board_reserve(&table->board, &table->limits, &space);
    for (int pile = 0; pile < MAX_PILES; pile++)
        table->bag.piles[pile].kinds =
            space_reserve(&space, &table->bag, (size_t)inventory->piles[pile]);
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
        int copies = box->decks[pile].given ? 0 : box->kinds[kind].copies;

        memset(pile_kinds(bag, pile) + bag->piles[pile].count, kind, (size_t)copies);
        bag->piles[pile].count += copies;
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
    for (int kind = 0; kind < table->limits.kinds; kind++)
        if (inventory->kinds[kind] > 0)
            board_shapes(&table->board)[kind] = shape_of(tile_numbered(table->game->sets, kind),
                                                         box->kinds[kind].restricted, &terrains);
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
    }
    table->step = table->steps[STEP_DRAW];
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
    memset(table + 1, 0, lay_out(table, &box, &inventory) - sizeof *table);

    for (int kind = 0; kind < MAX_FIGURE_KINDS; kind++) {
        table->full_supply[kind] = (uint8_t)box.supply[kind];
        for (int seat = 0; seat < table->seats; seat++)
            table->supply[seat][kind] = table->full_supply[kind];
    }
    fill_bag(&table->bag, &box, inventory.kind_count);
    start_board(table, &box, &inventory);
    start_turn(table, &box);
}
