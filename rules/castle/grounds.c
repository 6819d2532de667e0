#include "rules/castle/grounds.h"

#include "rules/castle/tiles.h"

/* Bastide's own outline. A dot is floor, and a letter a start space. Those lie to one
 * side, so that the other keeps an empty area that is worth a keep. None is a tower, as
 * finishing that at once would favour seat 0. */
/* clang-format off */
static const char plan[GROUNDS_ROWS][GROUNDS_COLUMNS + 1] = {
    "   P C      ",
    "   .......  ",
    "  ......... ",
    "H...........",
    " ...........",
    "C...........",
    "C...........",
    "  ......... ",
    "   .......  ",
    "   P H      ",
};
/* clang-format on */

static const char start_letters[] = {
    [START_PATH] = 'P', [START_HOUSE] = 'H', [START_COURT] = 'C', '\0'};

enum { FLOOR = '.', OUTSIDE = ' ' };

static int plan_at(int x, int y)
{
    return x < 0 || x >= GROUNDS_COLUMNS || y < 0 || y >= GROUNDS_ROWS ? OUTSIDE : plan[y][x];
}

static bool has_wall(int x, int y, int side)
{
    return plan_at(x, y) != OUTSIDE && plan_at(x + around[side].x, y + around[side].y) == OUTSIDE;
}

bool grounds_has_floor(int x, int y)
{
    return plan_at(x, y) == FLOOR;
}

void grounds_add_start_spaces(struct box *box)
{
    for (int y = 0; y < GROUNDS_ROWS; y++) {
        for (int x = 0; x < GROUNDS_COLUMNS; x++) {
            const char *letter = strchr(start_letters, plan[y][x]);

            if (letter)
                box_add_opening(box, castle_tiles.count + (int)(letter - start_letters), x, y);
        }
    }
}

void grounds_wall_tile(struct board *board, const struct laid *laid)
{
    for (int side = 0; side < SIDES; side++)
        if (has_wall(laid->x, laid->y, side))
            board_wall(board, laid, side);
}

/* Counts the empty squares that join this one, and marks them as taken. */
static int flood(bool taken[GROUNDS_ROWS][GROUNDS_COLUMNS], struct placement from)
{
    struct placement found[GROUNDS_ROWS * GROUNDS_COLUMNS];
    int count = 0;

    found[count++] = from;
    taken[from.y][from.x] = true;
    for (int next = 0; next < count; next++) {
        for (int side = 0; side < SIDES; side++) {
            int x = found[next].x + around[side].x, y = found[next].y + around[side].y;

            if (grounds_has_floor(x, y) && !taken[y][x]) {
                taken[y][x] = true;
                found[count++] = (struct placement){x, y, 0};
            }
        }
    }
    return count;
}

int grounds_largest_gap(const struct board *board)
{
    bool taken[GROUNDS_ROWS][GROUNDS_COLUMNS] = {{false}};
    int largest = 0;

    for (int i = 0; i < board->tile_count; i++)
        taken[board_tiles(board)[i].y][board_tiles(board)[i].x] = true;
    for (int y = 0; y < GROUNDS_ROWS; y++) {
        for (int x = 0; x < GROUNDS_COLUMNS; x++) {
            if (!grounds_has_floor(x, y) || taken[y][x])
                continue;

            int size = flood(taken, (struct placement){x, y, 0});
            largest = size > largest ? size : largest;
        }
    }
    return largest;
}

void grounds_show_walls(const struct piece_output *output)
{
    for (int y = 0; y < GROUNDS_ROWS; y++)
        for (int x = 0; x < GROUNDS_COLUMNS; x++)
            for (int side = 0; side < SIDES; side++)
                if (has_wall(x, y, side))
                    output_add_wall(output, (struct wall){x, y, side},
                                    plan[y][x] == start_letters[START_PATH] &&
                                        (side == NORTH || side == SOUTH));
}
