/* The River: laid first, from its spring to its lake. */
#include "rules/carcassonne/expansion.h"
#include "rules/tiles/tile_table.h"
#include "rules/tiles/watercourse.h"

/* Stored games hold this number. */
enum { ID = 0 };

enum { PILE_RIVER = 1, PILE_LAKE = 2 };

DEFINE_TERRAIN(river, .closing = CLOSES_NEVER, .edge = EDGE_WATER, .is_water = true);
DEFINE_MARK(spring);
DEFINE_MARK(lake);

#define RIVER(...) SEGMENT(&terrain_river, __VA_ARGS__)

static const struct tile tiles[] = {
    TILE("RI01", 1, {RIVER(E), FIELD(NN | EE | SS | WW)}, .marks = {&mark_spring}),
    TILE("RI02", 1, {RIVER(W), FIELD(NN | EE | SS | WW)}, .marks = {&mark_lake}),
    TILE("RI03", 1,
         {CITY(N), CITY(S), RIVER(E | W), FIELD(ENE | WNW, .borders = N),
          FIELD(ESE | WSW, .borders = S)}),
    TILE("RI04", 1,
         {CITY(N), ROAD(S), RIVER(E | W), FIELD(ENE, .borders = N), FIELD(ESE | SSE),
          FIELD(SSW | WSW), FIELD(WNW, .borders = N)}),
    TILE("RI05", 1,
         {CLOISTER(C), ROAD(S), RIVER(E | W), FIELD(NN | ENE | WNW), FIELD(ESE | SSE),
          FIELD(SSW | WSW)}),
    TILE("RI06", 1,
         {ROAD(E | W), RIVER(N | S), FIELD(NNW | WNW), FIELD(NNE | ENE), FIELD(ESE | SSE),
          FIELD(SSW | WSW)}),
    TILE("RI07", 2, {RIVER(E | W), FIELD(NN | ENE | WNW), FIELD(ESE | SS | WSW)}),
    TILE("RI08", 1, {CITY(N | W), RIVER(E | S), FIELD(ENE | SSW, .borders = N), FIELD(ESE | SSE)}),
    TILE("RI09", 1,
         {ROAD(N | E), RIVER(S | W), FIELD(NNW | ESE | SSE | WNW), FIELD(NNE | ENE),
          FIELD(SSW | WSW)}),
    TILE("RI10", 2, {RIVER(S | W), FIELD(NN | EE | SSE | WNW), FIELD(SSW | WSW)}),
};

enum { TILE_COUNT = sizeof tiles / sizeof *tiles };

static void fill_box(const struct setup *setup, int first, struct box *box)
{
    (void)setup;
    for (int i = 0; i < TILE_COUNT; i++) {
        box->kinds[first + i].copies = tiles[i].marks[0] == &mark_spring ? 0 : tiles[i].count;
        box->kinds[first + i].pile = tiles[i].marks[0] == &mark_lake ? PILE_LAKE : PILE_RIVER;
        box->kinds[first + i].restricted = true;
        if (tiles[i].marks[0] == &mark_spring)
            box_add_opening(box, first + i, 0, 0);
    }
}

static unsigned open_piles(const struct carcassonne *game, unsigned piles)
{
    if (bag_count(&game->table.bag, 1U << PILE_RIVER) > 0)
        return 1U << PILE_RIVER;
    return bag_count(&game->table.bag, 1U << PILE_LAKE) > 0 ? 1U << PILE_LAKE : piles;
}

static bool may_lay(const struct carcassonne *game, const struct tile *tile, struct placement at,
                    struct refusal *why)
{
    return water_may_lay(&game->table.board, &terrain_river, tile, at, why);
}

/* Release 1 stored the river's course here, which the board tells just as well. */
static void load(struct carcassonne *game, struct unpacker *in)
{
    (void)game;
    unpack_bytes(in, in->length);
}

const struct expansion river_expansion = {
    ID,
    "The River: the game opens by laying a river from its spring to its lake.",
    TILE_SET("river", tiles),
    .piles = 1U << PILE_RIVER | 1U << PILE_LAKE,
    .fill_box = fill_box,
    .open_piles = open_piles,
    .may_lay = may_lay,
    .load = load,
};
