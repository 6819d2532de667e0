/* The River: laid first, from its spring to its lake. */
#include "rules/carcassonne/expansion.h"
#include "rules/tiles/tile_table.h"

/* Stored games hold this number. */
enum { ID = 0 };

enum { PILE_RIVER = 1, PILE_LAKE = 2 };

static const struct terrain river = {"river", .closing = CLOSES_NEVER, .edge = EDGE_WATER};
static const struct mark spring = {"spring"};
static const struct mark lake = {"lake"};

#define RIVER(...) SEGMENT(&river, __VA_ARGS__)

static const struct tile tiles[] = {
    TILE("RI01", 1, {RIVER(E), FIELD(NN | EE | SS | WW)}, .mark = &spring),
    TILE("RI02", 1, {RIVER(W), FIELD(NN | EE | SS | WW)}, .mark = &lake),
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

enum { DRY = -1 };

/* Quarter turns clockwise, looking downstream. */
enum { STRAIGHT = 0, RIGHT = 1, LEFT = 3 };

struct course {
    int tile;    /* the last one with river on it */
    int heading; /* the side by which the river leaves that tile, or DRY if it ends there */
    int bend;
};

static struct course *course_of(const struct carcassonne *game)
{
    return expansion_state(game, ID);
}

static void fill_box(const struct setup *setup, int first, struct box *box)
{
    (void)setup;
    for (int i = 0; i < TILE_COUNT; i++) {
        box->kinds[first + i].copies = tiles[i].mark == &spring ? 0 : tiles[i].count;
        box->kinds[first + i].pile = tiles[i].mark == &lake ? PILE_LAKE : PILE_RIVER;
        box->kinds[first + i].restricted = true;
        if (tiles[i].mark == &spring)
            box_add_opening(box, first + i, 0, 0);
    }
}

static void start(struct carcassonne *game)
{
    *course_of(game) = (struct course){0, EAST, STRAIGHT};
}

static unsigned open_piles(const struct carcassonne *game, unsigned piles)
{
    if (bag_count(&game->table.bag, 1U << PILE_RIVER) > 0)
        return 1U << PILE_RIVER;
    return bag_count(&game->table.bag, 1U << PILE_LAKE) > 0 ? 1U << PILE_LAKE : piles;
}

/* The side by which the river leaves a tile that it enters on this heading. */
static int outflow(const struct tile *tile, int turns, int heading)
{
    for (int side = 0; side < SIDES; side++)
        if (side != (heading ^ 2) && tile_edge(tile, turns, side) == &river)
            return side;
    return DRY;
}

static bool has_river(const struct tile *tile)
{
    for (int i = 0; i < MAX_SEGMENTS && tile->segments[i].terrain; i++)
        if (tile->segments[i].terrain == &river)
            return true;
    return false;
}

static int bend(int heading, int out)
{
    return out == DRY ? STRAIGHT : (out - heading + SIDES) % SIDES;
}

static bool may_lay(const struct carcassonne *game, const struct tile *tile, struct placement at,
                    struct refusal *why)
{
    const struct course *course = course_of(game);
    const struct laid *last = &board_tiles(&game->table.board)[course->tile];

    if (!has_river(tile))
        return true;
    if (course->heading == DRY)
        return refuse(why, "river_ended", "The river has ended at %d,%d.", last->x, last->y);

    int x = last->x + around[course->heading].x;
    int y = last->y + around[course->heading].y;
    if (at.x != x || at.y != y)
        return refuse(why, "river_not_continued",
                      "%s must continue the river, which flows into %d,%d.", tile->id, x, y);

    int turn = bend(course->heading, outflow(tile, at.turns, course->heading));
    return turn == STRAIGHT || turn != course->bend ||
           refuse(why, "river_u_turn",
                  "The river turned %s at %d,%d, and may not turn that way twice in a row.",
                  turn == LEFT ? "left" : "right", last->x, last->y);
}

static void tile_laid(struct carcassonne *game, struct events *events)
{
    const struct board *board = &game->table.board;
    const struct laid *laid = board_last(board);
    struct course *course = course_of(game);

    (void)events;
    if (!laid_shape(board, laid)->restricted || !has_river(laid_face(board, laid)))
        return;

    int out = outflow(laid_face(board, laid), laid->turns, course->heading);
    *course = (struct course){board->tile_count - 1, out, bend(course->heading, out)};
}

static bool may_stand(const struct carcassonne *game, int segment, struct refusal *why)
{
    return segment_terrain(&game->table.board, segment) != &river ||
           refuse(why, "on_water", "No figure stands on the river. Choose a spot on the land.");
}

static void save(const struct carcassonne *game, struct packer *out)
{
    pack(out, course_of(game)->tile);
    pack(out, course_of(game)->heading);
    pack(out, course_of(game)->bend);
}

static void load(struct carcassonne *game, struct unpacker *in)
{
    course_of(game)->tile = unpack(in, 0, game->table.board.tile_count - 1);
    course_of(game)->heading = unpack(in, DRY, WEST);
    course_of(game)->bend = unpack(in, STRAIGHT, LEFT);
}

const struct expansion river_expansion = {
    ID,
    "The River: the game opens by laying a river from its spring to its lake.",
    TILE_SET("river", tiles),
    .piles = 1U << PILE_RIVER | 1U << PILE_LAKE,
    .state_size = sizeof(struct course),
    .fill_box = fill_box,
    .start = start,
    .open_piles = open_piles,
    .may_lay = may_lay,
    .tile_laid = tile_laid,
    .may_stand = may_stand,
    .save = save,
    .load = load,
};
