#include "rules/tiles/walk.h"

#include <stdlib.h>

const struct field walked_square_fields[] = {X_FIELD, Y_FIELD, {0}};

void square_describe(const struct board *board, int tile, struct writer *out)
{
    write_integer(out, "x", board_tiles(board)[tile].x);
    write_integer(out, "y", board_tiles(board)[tile].y);
}

static inline bool may_step(const struct table *table, const struct walker *walker,
                            const struct walk *walk, int x, int y, struct refusal *why)
{
    int tile = board_tile_at(&table->board, x, y);

    if (tile == NO_TILE)
        return refuse(why, "no_tile", "No tile lies at %d,%d.", x, y);
    if (walk_has_left(walk, tile))
        return refuse(why, "already_visited", "The %s has been at %d,%d in this walk.",
                      walker->name, x, y);
    return !walker->may_enter || walker->may_enter(table, tile, why);
}

bool walk_can_go_on(const struct table *table, const struct walker *walker, const struct walk *walk)
{
    const struct laid *from = &board_tiles(&table->board)[walk->at];

    for (int side = 0; side < SIDES; side++)
        if (may_step(table, walker, walk, from->x + around[side].x, from->y + around[side].y, NULL))
            return true;
    return false;
}

void walk_list(const struct table *table, const struct walker *walker, const struct walk *walk,
               struct move_list *list)
{
    const struct laid *from = &board_tiles(&table->board)[walk->at];

    for (int side = 0; side < SIDES; side++) {
        int x = from->x + around[side].x, y = from->y + around[side].y;

        if (may_step(table, walker, walk, x, y, NULL))
            move_list_add(list, move_make(walker->move_type, x, y, 0, 0));
    }
}

bool walk_check(const struct table *table, const struct walker *walker, const struct walk *walk,
                move_t move, struct refusal *why)
{
    const struct laid *from = &board_tiles(&table->board)[walk->at];

    if (abs(move_field(move, 0) - from->x) + abs(move_field(move, 1) - from->y) != 1)
        return refuse(why, "not_adjacent",
                      "The %s is at %d,%d, and steps to a tile that shares an edge with it.",
                      walker->name, from->x, from->y);
    return may_step(table, walker, walk, move_field(move, 0), move_field(move, 1), why);
}

void walk_describe(const struct board *board, const struct walk *walk, const char *key,
                   struct writer *out)
{
    open_list(out, key);
    for (int i = 0; i <= walk->steps; i++) {
        open_object(out, NULL);
        square_describe(board, i < walk->steps ? walk->trail[i] : walk->at, out);
        close_object(out);
    }
    close_list(out);
}

void walk_save(const struct walk *walk, struct packer *out)
{
    pack(out, walk->at == NO_TILE ? -1 : walk->at);
    pack(out, walk->steps);
    for (int i = 0; i < walk->steps; i++)
        pack(out, walk->trail[i]);
}

void walk_load(struct walk *walk, const struct board *board, int most_steps, struct unpacker *in)
{
    int at = unpack(in, most_steps > 0 ? 0 : -1, board->tile_count - 1);

    walk->at = at < 0 ? NO_TILE : at;
    walk->steps = unpack(in, 0, most_steps);
    for (int i = 0; i < walk->steps; i++)
        walk->trail[i] = (uint16_t)unpack(in, 0, board->tile_count - 1);
}
