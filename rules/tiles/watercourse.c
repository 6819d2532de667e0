#include "rules/tiles/watercourse.h"

#include "rules/tiles/compiler.h"

/* Quarter turns clockwise, looking downstream. */
enum { STRAIGHT = 0, LEFT = 3 };

unsigned water_sides(const struct tile *tile, const struct terrain *water)
{
    for (int i = 0; i < MAX_SEGMENTS && tile->segments[i].terrain; i++)
        if (tile->segments[i].terrain == water)
            return tile->segments[i].spots & 0xf;
    return 0;
}

static inline unsigned turned_water_sides(const struct tile *tile, int turns,
                                          const struct terrain *water)
{
    return water_sides(tile, water) * 0x11 << turns >> SIDES & 0xf;
}

/* How water turns that enters a tile by one side and leaves it by another. */
static int bend(int in, int out)
{
    return (out - (in ^ 2) + SIDES) % SIDES;
}

/* How the water turns on a laid tile to leave it by a side. At the source it does not turn. */
static int bend_on(const struct board *board, const struct terrain *water, int tile, int out)
{
    const struct laid *laid = &board_tiles(board)[tile];
    unsigned sides = turned_water_sides(laid_face(board, laid), laid->turns, water);

    for (int in = 0; in < SIDES; in++)
        if (sides >> in & 1 &&
            board_tile_at(board, laid->x + around[in].x, laid->y + around[in].y) < tile)
            return bend(in, out);
    return STRAIGHT;
}

static COLD bool refuse_away(const struct board *board, const struct terrain *water,
                             const struct tile *tile, struct refusal *why)
{
    const struct laid *last = NULL;

    for (const struct laid *laid = board_last(board); laid >= board_tiles(board); laid--) {
        unsigned sides = turned_water_sides(laid_face(board, laid), laid->turns, water);

        last = sides && !last ? laid : last;
        for (int side = 0; side < SIDES; side++) {
            int x = laid->x + around[side].x, y = laid->y + around[side].y;

            if (sides >> side & 1 && board_tile_at(board, x, y) == NO_TILE)
                return refuse(why, "river_not_continued",
                              "%s must continue the %s, which flows into %d,%d.", tile->id,
                              water->name, x, y);
        }
    }
    return refuse(why, "river_ended", "The %s has ended at %d,%d.", water->name, last ? last->x : 0,
                  last ? last->y : 0);
}

/* `met` has a bit for each of the tile's `sides` with water that meets an open end. */
static NOINLINE bool may_continue(const struct board *board, const struct terrain *water,
                                  struct placement at, unsigned sides, unsigned met,
                                  struct refusal *why)
{
    if (met & (met - 1))
        return refuse(why, "river_branches_join",
                      "That would join two branches of the %s. A tile must continue just one.",
                      water->name);

    int in = __builtin_ctz(met), x = at.x + around[in].x, y = at.y + around[in].y;
    int before = bend_on(board, water, board_tile_at(board, x, y), in ^ 2);
    for (int out = 0; before != STRAIGHT && out < SIDES; out++)
        if ((sides & ~met) >> out & 1 && bend(in, out) == before)
            return refuse(why, "river_u_turn",
                          "The %s turned %s at %d,%d, and may not turn that way twice in a row.",
                          water->name, before == LEFT ? "left" : "right", x, y);
    return true;
}

bool water_may_lay(const struct board *board, const struct terrain *water, const struct tile *tile,
                   struct placement at, struct refusal *why)
{
    unsigned sides = turned_water_sides(tile, at.turns, water), met = 0;
    size_t place = board_square(board, at.x, at.y)->index;
    const struct frontier *frontier = &board_frontier(board)[place / 64];

    /* The edges fit, so any tile beside the water has water there too. */
    for (unsigned rest = sides; rest; rest &= rest - 1)
        if (frontier_faced(frontier, __builtin_ctz(rest)) >> place % 64 & 1)
            met |= rest & -rest;
    if (met)
        return may_continue(board, water, at, sides, met, why);
    return !sides || (why && refuse_away(board, water, tile, why));
}
