#include "rules/city/outline.h"

bool town_has_tile(struct town town, int x, int y)
{
    return board_tile_at(town.board, x, y) != NO_TILE ||
           (town.also && town.also->x == x && town.also->y == y);
}

bool outline_has_edge(struct town town, struct wall edge)
{
    return town_has_tile(town, edge.x, edge.y) &&
           !town_has_tile(town, edge.x + around[edge.side].x, edge.y + around[edge.side].y);
}

struct wall outline_step(struct town town, struct wall edge, enum way way)
{
    int ahead = (edge.side + SIDES + way) % SIDES;
    struct wall straight = {edge.x + around[ahead].x, edge.y + around[ahead].y, edge.side};
    struct wall across = {straight.x + around[edge.side].x, straight.y + around[edge.side].y,
                          ahead ^ 2};

    if (town_has_tile(town, across.x, across.y))
        return across;
    if (town_has_tile(town, straight.x, straight.y))
        return straight;
    return (struct wall){edge.x, edge.y, ahead};
}

/* Once round the outside makes four right turns more than left ones; round a hole, four fewer. */
int outline_outer_length(struct town town, struct wall start)
{
    static const int right_turns[SIDES] = {0, 1, 0, -1};
    struct wall edge = start;
    int length = 0, turns = 0;

    do {
        struct wall next = outline_step(town, edge, CLOCKWISE);

        turns += right_turns[(next.side - edge.side + SIDES) % SIDES];
        edge = next;
        length++;
    } while (!same_wall(edge, start));
    return turns > 0 ? length : 0;
}

struct wall outline_outer_edge(const struct board *board)
{
    const struct laid *top = board_tiles(board);

    for (const struct laid *laid = top; laid <= board_last(board); laid++)
        if (laid->y < top->y)
            top = laid;
    return (struct wall){top->x, top->y, NORTH};
}

bool outline_may_split(const struct board *board, struct placement at)
{
    static const int clockwise[AROUND] = {0, 4, 1, 5, 2, 6, 3, 7}; /* as indices of `around` */
    unsigned filled = 0;

    for (int i = 0; i < AROUND; i++) {
        struct offset step = around[clockwise[i]];

        filled |= (unsigned)(board_tile_at(board, at.x + step.x, at.y + step.y) != NO_TILE) << i;
    }

    unsigned run_starts = filled & ~(filled << 1 | filled >> (AROUND - 1));
    return run_starts & (run_starts - 1);
}
