/* The River II: a river that forks, and a herd of pigs on its bank. */
#include "rules/carcassonne/declarations.h"
#include "rules/tiles/tile_table.h"
#include "rules/tiles/watercourse.h"

/* Stored games hold this number. */
enum { ID = 10 };

/* These are drawn one after another. */
enum { PILE_FORK = 4, PILE_RIVER = 5, PILE_LAKE = 6 };

DEFINE_TERRAIN(river, .closing = CLOSES_NEVER, .edge = EDGE_WATER, .is_water = true);
DEFINE_MARK(fork);
DEFINE_MARK(lake);
DEFINE_MARK(volcano);
DEFINE_MARK(inn);
DEFINE_MARK(pig_herd);

#define RIVER(...) SEGMENT(&terrain_river, __VA_ARGS__)

static const struct tile tiles[] = {
    TILE("RV01", 1, {RIVER(N | E | W), FIELD(NNW | WNW), FIELD(NNE | ENE), FIELD(ESE | SS | WSW)},
         .marks = {&mark_fork}),
    TILE("RV02", 1, {RIVER(W), FIELD(NN | EE | SS | WW)}, .marks = {&mark_lake, &mark_volcano}),
    TILE("RV03", 1,
         {CITY(E), RIVER(W), FIELD(NN | WNW, .borders = E), FIELD(SS | WSW, .borders = E)}),
    TILE("RV04", 1,
         {CITY(E | W), RIVER(N | S), FIELD(NNW | SSW, .borders = E),
          FIELD(NNE | SSE, .borders = E)}),
    TILE("RV05", 1, {CLOISTER(C), RIVER(E | W), FIELD(NN | ENE | WNW), FIELD(ESE | SS | WSW)}),
    TILE("RV06", 1,
         {ROAD(E | W, .marks = {&mark_inn}), RIVER(N | S), FIELD(NNW | WNW), FIELD(NNE | ENE),
          FIELD(ESE | SSE), FIELD(SSW | WSW)}),
    TILE("RV07", 1,
         {CITY(N), ROAD(S), RIVER(E | W), FIELD(ENE, .borders = N), FIELD(ESE | SSE),
          FIELD(SSW | WSW), FIELD(WNW, .borders = N)}),
    TILE("RV08", 1, {RIVER(S | W), FIELD(NN | EE | SSE | WNW), FIELD(SSW | WSW)}),
    TILE("RV09", 1,
         {CITY(N | W, .marks = {&carcassonne_pennant}), RIVER(E | S),
          FIELD(ENE | SSW, .borders = N), FIELD(ESE | SSE)}),
    TILE("RV10", 1,
         {RIVER(N | W), FIELD(NNW | WNW), FIELD(NNE | EE | SS | WSW, .marks = {&mark_pig_herd})}),
    TILE("RV11", 1,
         {ROAD(N | E), RIVER(S | W), FIELD(NNW | ESE | SSE | WNW), FIELD(NNE | ENE),
          FIELD(SSW | WSW)}),
};

enum { TILE_COUNT = sizeof tiles / sizeof *tiles };

/* The river */

static int pile_for(const struct tile *tile)
{
    if (tile_has_mark(tile, &mark_fork))
        return PILE_FORK;
    return tile_has_mark(tile, &mark_lake) ? PILE_LAKE : PILE_RIVER;
}

/* The first River's tiles, if they are in the box, are shuffled in without their lake. */
static void take_in_other_rivers(int first, struct box *box)
{
    for (int kind = 0; kind < first; kind++) {
        if (!box->kinds[kind].restricted)
            continue;

        const struct tile *tile = tile_numbered(carcassonne_declared.tile_sets, kind);
        if (water_sides(tile, &terrain_river))
            box->kinds[kind].pile = PILE_RIVER;
        if (tile_has_mark(tile, &mark_lake))
            box->kinds[kind].copies = 0;
    }
}

static void fill_box(const struct setup *setup, int first, struct box *box)
{
    (void)setup;
    take_in_other_rivers(first, box);
    for (int i = 0; i < TILE_COUNT; i++) {
        box->kinds[first + i].copies = tiles[i].count;
        box->kinds[first + i].pile = (uint8_t)pile_for(&tiles[i]);
        box->kinds[first + i].restricted = true;
    }
    if (box->opening_count == 0)
        box_add_opening(box, tile_number(carcassonne_declared.tile_sets, "RI01"), 0, 0);
}

static unsigned open_piles(const struct carcassonne *game, unsigned piles)
{
    for (int pile = PILE_FORK; pile <= PILE_LAKE; pile++)
        if (game->table.bag.piles[pile].count > 0)
            return 1U << pile;
    return piles;
}

static bool may_lay(const struct carcassonne *game, const struct tile *tile, struct placement at,
                    struct refusal *why)
{
    return water_may_lay(&game->table.board, &terrain_river, tile, at, why);
}

/* The herd */

/* All segments with a herd have numbers in this range. Only a deck can bring more than one. */
struct herds {
    int first, end;
};

static struct herds *state_of(const struct carcassonne *game)
{
    return expansion_state(game, ID);
}

static bool has_herd(const struct board *board, int segment)
{
    return segment_face(board, segment)->marks[0] == &mark_pig_herd;
}

static void find_herds_from(struct carcassonne *game, int segment)
{
    struct herds *herds = state_of(game);

    for (; segment < game->table.board.segment_count; segment++)
        if (has_herd(&game->table.board, segment))
            *herds = (struct herds){herds->end > 0 ? herds->first : segment, segment + 1};
}

static void tile_laid(struct carcassonne *game, struct events *events)
{
    (void)events;
    find_herds_from(game, board_last(&game->table.board)->first);
}

/* Nothing is stored, since the board tells where the herds are. */
static void load(struct carcassonne *game, struct unpacker *in)
{
    (void)in;
    find_herds_from(game, 0);
}

static void add_farm_bonus(const struct carcassonne *game, const struct farm *farm,
                           struct tally *tally)
{
    const struct board *board = &game->table.board;

    for (int segment = state_of(game)->first; segment < state_of(game)->end; segment++) {
        if (has_herd(board, segment) && feature_of(board, segment) == farm->field) {
            tally_add(tally, "pig_herd", 1, 1);
            return;
        }
    }
}

const struct expansion river_2_expansion = {
    ID,
    "The River II: the game opens by laying a river that forks, with a herd of pigs on its bank.",
    TILE_SET("river_2", tiles),
    .piles = 1U << PILE_FORK | 1U << PILE_RIVER | 1U << PILE_LAKE,
    .state_size = sizeof(struct herds),
    .fill_box = fill_box,
    .open_piles = open_piles,
    .may_lay = may_lay,
    .tile_laid = tile_laid,
    .add_farm_bonus = add_farm_bonus,
    .load = load,
};
