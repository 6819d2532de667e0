#include "rules/tiles/board.h"

#include "rules/tiles/joining.h"
#include "rules/tiles/squares.h"

const struct offset around[AROUND] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                      {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};

void board_reserve(struct board *board, const struct board_limits *most, struct space *space)
{
    /* A tile takes one open square and opens three at the most. */
    size_t places = 2 * (size_t)(most->tiles + most->openings) + 2;
    size_t squares = places + (size_t)most->tiles + 4 * (size_t)most->waiting;

    /* Most games fill half of the hash table. */
    board->square_room = squares + squares / 4;
    board->free_place = NO_PLACE;

    board->shapes = space_reserve(space, board, (size_t)most->kinds * sizeof(struct shape));
    board->tiles = space_reserve(space, board, (size_t)most->tiles * sizeof(struct laid));
    board->nodes = space_reserve(space, board, (size_t)most->segments * sizeof(struct node));
    board->figure_counts = space_reserve(space, board, (size_t)most->segments * sizeof(uint16_t));
    board->squares = space_reserve(space, board, board->square_room * sizeof(struct square));
    board->places = space_reserve(space, board, places * sizeof(union place));
    board->frontier = space_reserve(space, board, (places / 64 + 1) * sizeof(struct frontier));
}

void board_start(struct board *board, const struct board_limits *most)
{
    struct node *nodes = board_nodes(board);

    for (int segment = 0; segment < most->segments; segment++)
        nodes[segment].parent = nodes[segment].next = (uint16_t)segment;
}

const struct square *board_square(const struct board *board, int x, int y)
{
    const struct square *square = probe(board, square_key(x, y));
    return square->key ? square : NULL;
}

int board_tile_at(const struct board *board, int x, int y)
{
    const struct square *square = probe(board, square_key(x, y));
    return square->use == SQUARE_FILLED ? square->index : NO_TILE;
}

/* Features that close by the squares round them */

static void start_interior(struct board *board, uint32_t key, unsigned segment)
{
    int ways = board_nodes(board)[segment].open;
    int filled = 0;

#pragma GCC unroll 8
    for (int way = 0; way < AROUND; way++) {
        if (way == ways)
            break;

        struct square *square = claim_square(board, key_toward(key, way));
        filled += square->use == SQUARE_FILLED;
        square->waiting |= 1U << opposite(way);
    }
    close_openings(board, board_nodes(board), segment, filled);
}

static NOINLINE void start_interiors(struct board *board, uint32_t key)
{
    const struct laid *laid = board_last(board);

    for (unsigned interior = laid_shape(board, laid)->interior; interior; interior &= interior - 1)
        start_interior(board, key, laid->first + (unsigned)__builtin_ctz(interior));
}

static NOINLINE void tell_neighbour(struct board *board, uint32_t key, int way)
{
    const struct laid *laid = &board_tiles(board)[probe(board, key_toward(key, way))->index];
    const struct shape *shape = laid_shape(board, laid);

    for (unsigned interior = shape->interior; interior; interior &= interior - 1) {
        size_t index = (unsigned)__builtin_ctz(interior);

        if (way < shape->openings[index])
            close_openings(board, board_nodes(board), laid->first + index, 1);
    }
}

/* Laying */

/* Records the new tile's edges in the empty squares beside it. Returns a bit for each side that has
 * a tile instead, and puts that tile in `neighbours`. */
static ALWAYS_INLINE unsigned face_squares(struct board *board, uint32_t key, const uint8_t *edges,
                                           uint16_t neighbours[SIDES])
{
    unsigned sides = 0;

#pragma GCC unroll 4
    for (int side = 0; side < SIDES; side++) {
        struct square *beside = probe(board, key_toward(key, side));

        if (beside->use == SQUARE_EMPTY) {
            face_place(board, open_place(board, beside, key_toward(key, side)), opposite(side),
                       edges[side]);
        } else if (beside->use == SQUARE_FILLED) {
            neighbours[side] = beside->index;
            sides |= 1U << side;
        } else {
            face_place(board, beside->index, opposite(side), edges[side]);
        }
    }
    return sides;
}

static ALWAYS_INLINE struct square *fill_square(struct board *board, uint32_t key)
{
    struct square *square = claim_square(board, key);

    if (square->use != SQUARE_EMPTY)
        close_place(board, square->index);
    square->index = (uint16_t)board->tile_count;
    square->use = SQUARE_FILLED;
    return square;
}

static ALWAYS_INLINE void add_tile(struct board *board, int kind, struct placement at)
{
    const struct shape *shape = &board_shapes(board)[kind];
    struct node *nodes = &board_nodes(board)[board->segment_count];
    uint16_t tile = (uint16_t)board->tile_count++;

    board_tiles(board)[tile] =
        (struct laid){at.x, at.y, (uint16_t)board->segment_count, (uint8_t)kind, (uint8_t)at.turns};
    board->segment_count += shape->segment_count;
    for (size_t i = shape->segment_count; i-- > 0;) {
        nodes[i].tile = tile;
        nodes[i].open = shape->openings[i];
    }
}

FOR_EACH_PROCESSOR
void board_lay(struct board *board, int kind, struct placement at)
{
    const struct shape *shape = &board_shapes(board)[kind];
    uint32_t key = square_key(at.x, at.y);
    const struct square *square = fill_square(board, key);
    size_t first = (unsigned)board->segment_count;
    uint16_t neighbours[SIDES];

    board->completed_count = 0;
    add_tile(board, kind, at);

    unsigned sides = face_squares(board, key, shape_edges(shape, at.turns), neighbours);
    for (; sides; sides &= sides - 1) {
        int side = __builtin_ctz(sides);

        meet(board, board_nodes(board), (struct edge){shape_rim(shape, at.turns, side), first},
             edge_of(board, &board_tiles(board)[neighbours[side]], opposite(side)));
    }
    if (shape->interior)
        start_interiors(board, square->key);
    for (unsigned waiting = square->waiting; waiting; waiting &= waiting - 1)
        tell_neighbour(board, square->key, __builtin_ctz(waiting));
}

void board_open(struct board *board)
{
    open_place(board, probe(board, square_key(0, 0)), square_key(0, 0));
}

void board_wall(struct board *board, const struct laid *laid, int side)
{
    struct square *beyond = probe(board, key_toward(square_key(laid->x, laid->y), side));

    beyond->use = SQUARE_WALLED;
    frontier_of(board, beyond->index)->open &= ~bit_of(beyond->index);
    board->completed_count = 0;
    for (int lane = 0; lane < LANES; lane++)
        end_lane(board, edge_of(board, laid, side), lane);
}
