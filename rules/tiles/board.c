#include "rules/tiles/board.h"

#include <string.h>

const struct offset around[AROUND] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                      {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};

enum { NO_PLACE = 0xffff };

/* Opposite ways `around` differ in this bit. */
static int opposite(int way)
{
    return way ^ 2;
}

static uint32_t key_toward(uint32_t key, int way)
{
    static const int32_t steps[AROUND] = {-0x10000, 1,       0x10000, -1,
                                          -0xffff,  0x10001, 0xffff,  -0x10001};
    return key + (uint32_t)steps[way];
}

void board_reserve(struct board *board, const struct board_limits *most, struct space *space)
{
    /* A tile takes one open square and opens three at the most. */
    size_t places = 2 * (size_t)(most->tiles + most->openings) + 2;
    size_t squares = places + (size_t)most->tiles + 4 * (size_t)most->watchers;
    uint32_t bits = 4;

    while (bits < 16 && 1U << bits < squares + squares / 4)
        bits++;
    board->square_mask = (1U << bits) - 1;
    board->square_shift = 32 - bits;
    board->free_place = NO_PLACE;

    board->shapes = space_reserve(space, board, (size_t)most->kinds * sizeof(struct shape));
    board->tiles = space_reserve(space, board, (size_t)most->tiles * sizeof(struct laid));
    board->nodes = space_reserve(space, board, (size_t)most->segments * sizeof(struct node));
    board->squares = space_reserve(space, board, sizeof(struct square) << bits);
    board->places = space_reserve(space, board, places * sizeof(struct place));
    board->frontier = space_reserve(space, board, (places / 64 + 1) * sizeof(struct frontier));
}

/* Squares */

/* The entry of this key, or the unused one where it belongs. */
static inline struct square *probe(const struct board *board, uint32_t key)
{
    struct square *squares = board_squares(board);
    uint32_t at = key * 0x9e3779b1U >> board->square_shift;

    while (squares[at].key != key && squares[at].key)
        at = (at + 1) & board->square_mask;
    return &squares[at];
}

static inline struct square *claim_square(struct board *board, uint32_t key)
{
    struct square *square = probe(board, key);

    square->key = key;
    return square;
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

/* Places */

static inline void open_place(struct board *board, struct square *square)
{
    struct place *places = board_places(board);
    unsigned place = (unsigned)board->free_place;

    if (place == NO_PLACE)
        place = (unsigned)board->place_count++;
    else
        board->free_place = places[place].square;
    memset(places[place].beside, 0xff, sizeof places[place].beside);
    places[place].square = (uint16_t)(square - board_squares(board));
    board_frontier(board)[place / 64].open |= (uint64_t)1 << place % 64;
    square->index = (uint16_t)place;
    square->use = SQUARE_OPEN;
}

static inline void close_place(struct board *board, unsigned place)
{
    struct frontier *frontier = &board_frontier(board)[place / 64];
    uint64_t others = ~((uint64_t)1 << place % 64);

    frontier->open &= others;
#pragma GCC unroll 4
    for (int side = 0; side < SIDES; side++)
        for (int edge = 0; edge < EDGE_KINDS; edge++)
            frontier->refuses[side][edge] &= others;
    board_places(board)[place].square = (uint16_t)board->free_place;
    board->free_place = (int)place;
}

/* Tells an empty square that a tile now shows it this kind of edge from `side`. */
static inline void face_square(struct board *board, uint32_t key, int side, int tile, int edge)
{
    struct square *square = claim_square(board, key);

    if (square->use == SQUARE_EMPTY)
        open_place(board, square);

    unsigned place = square->index;
    uint64_t *refuses = board_frontier(board)[place / 64].refuses[side];
    uint64_t bit = (uint64_t)1 << place % 64;

    board_places(board)[place].beside[side] = (uint16_t)tile;
    for (int other = 0; other < EDGE_KINDS; other++)
        refuses[other] |= bit;
    refuses[edge] ^= bit;
}

/* Features */

static inline unsigned find_root(struct node *nodes, unsigned segment)
{
    unsigned root = nodes[segment].parent;

    while (nodes[root].parent != root) {
        unsigned above = nodes[root].parent;

        nodes[segment].parent = (uint16_t)above;
        segment = root;
        root = above;
    }
    return root;
}

static void complete(struct board *board, unsigned root)
{
    if (segment_terrain(board, (int)root)->closing == CLOSES_NEVER)
        board_nodes(board)[root].open = 1;
    else
        board->completed[board->completed_count++] = (uint16_t)root;
}

static inline void close_openings(struct board *board, struct node *nodes, unsigned root, int count)
{
    nodes[root].open -= count;
    if (nodes[root].open == 0)
        complete(board, root);
}

/* Joins two features that meet in some lanes. The older root stays, which keeps the trees flat. */
static inline void join(struct board *board, unsigned ours, unsigned theirs, int lanes)
{
    struct node *nodes = board_nodes(board);
    unsigned a = find_root(nodes, ours);
    unsigned b = find_root(nodes, theirs);
    unsigned root = a < b ? a : b;

    if (a != b) {
        struct node *elder = &nodes[root];
        struct node *younger = &nodes[a ^ b ^ root];
        uint16_t next = elder->next;

        elder->next = younger->next;
        younger->next = next;
        younger->parent = (uint16_t)root;
        elder->open += younger->open;
        elder->figures += younger->figures;
    }
    close_openings(board, nodes, root, 2 * lanes);
}

static void end_at_edge(struct board *board, const struct laid *laid, unsigned segment, int lanes)
{
    struct node *nodes = board_nodes(board);

    if (segment != NO_SEGMENT)
        close_openings(board, nodes, find_root(nodes, laid->first + segment), lanes);
}

/* One side of a laid tile. */
struct edge {
    const struct laid *laid;
    const struct segment *segments;
    const uint8_t *lanes;
};

static inline struct edge edge_of(const struct board *board, const struct laid *laid, int side)
{
    const struct shape *shape = laid_shape(board, laid);
    return (struct edge){laid, shape->tile->segments, shape->lanes[(side - laid->turns) & 3]};
}

/* Segments of one terrain join across an edge. Any others end there. */
static inline void meet_lane(struct board *board, struct edge ours, struct edge theirs, int lane,
                             int lanes)
{
    unsigned a = ours.lanes[lane];
    unsigned b = theirs.lanes[LANES - 1 - lane];

    if (a != NO_SEGMENT && b != NO_SEGMENT &&
        ours.segments[a].terrain == theirs.segments[b].terrain) {
        join(board, ours.laid->first + a, theirs.laid->first + b, lanes);
    } else if (a != NO_SEGMENT || b != NO_SEGMENT) {
        end_at_edge(board, ours.laid, a, lanes);
        end_at_edge(board, theirs.laid, b, lanes);
    }
}

static void meet(struct board *board, const struct laid *laid, int side, int neighbour)
{
    struct edge ours = edge_of(board, laid, side);
    struct edge theirs = edge_of(board, &board_tiles(board)[neighbour], opposite(side));

    meet_lane(board, ours, theirs, 1, 1);
    if (ours.lanes[0] == ours.lanes[2] && theirs.lanes[0] == theirs.lanes[2]) {
        meet_lane(board, ours, theirs, 0, 2);
    } else {
        meet_lane(board, ours, theirs, 0, 1);
        meet_lane(board, ours, theirs, 2, 1);
    }
}

/* Features that close by the squares round them */

static void start_inland(struct board *board, uint32_t key, unsigned segment)
{
    struct node *node = &board_nodes(board)[segment];

    for (int way = node->open - 1; way >= 0; way--) {
        struct square *square = claim_square(board, key_toward(key, way));

        if (square->use == SQUARE_FILLED)
            node->open--;
        else
            square->watchers |= 1U << opposite(way);
    }
    close_openings(board, board_nodes(board), segment, 0);
}

static void tell_watcher(struct board *board, uint32_t key, int way)
{
    const struct laid *laid = &board_tiles(board)[probe(board, key_toward(key, way))->index];
    const struct shape *shape = laid_shape(board, laid);

    for (unsigned inland = shape->inland; inland; inland &= inland - 1) {
        int index = __builtin_ctz(inland);

        if (way < shape->openings[index])
            close_openings(board, board_nodes(board), laid->first + (unsigned)index, 1);
    }
}

/* Laying */

static inline const struct laid *add_tile(struct board *board, int kind, struct placement at)
{
    const struct shape *shape = &board_shapes(board)[kind];
    uint16_t tile = (uint16_t)board->tile_count++;
    uint16_t first = (uint16_t)board->segment_count;
    struct laid *laid = &board_tiles(board)[tile];
    struct node *node = &board_nodes(board)[first];
    unsigned count = shape->segment_count;

    *laid = (struct laid){(int16_t)at.x, (int16_t)at.y, first, (uint8_t)kind, (uint8_t)at.turns};
    board->segment_count += (int)count;
    for (unsigned i = 0; i < count; i++, node++) {
        node->parent = node->next = (uint16_t)(first + i);
        node->tile = tile;
        node->open = shape->openings[i];
    }
    return laid;
}

void board_lay(struct board *board, int kind, struct placement at)
{
    uint32_t key = square_key(at.x, at.y);
    struct square *square = claim_square(board, key);
    int tile = board->tile_count;

    if (square->use == SQUARE_EMPTY)
        open_place(board, square);

    struct place place = board_places(board)[square->index];
    close_place(board, square->index);
    square->index = (uint16_t)tile;
    square->use = SQUARE_FILLED;
    board->completed_count = 0;

    const struct laid *laid = add_tile(board, kind, at);
    const struct shape *shape = &board_shapes(board)[kind];
    const uint8_t *edges = shape_edges(shape, at.turns);

#pragma GCC unroll 4
    for (int side = 0; side < SIDES; side++) {
        if (place.beside[side] == NO_TILE)
            face_square(board, key_toward(key, side), opposite(side), tile, edges[side]);
        else
            meet(board, laid, side, place.beside[side]);
    }
    for (unsigned inland = shape->inland; inland; inland &= inland - 1)
        start_inland(board, key, laid->first + (unsigned)__builtin_ctz(inland));
    for (unsigned watchers = square->watchers; watchers; watchers &= watchers - 1)
        tell_watcher(board, key, __builtin_ctz(watchers));
}

void board_open(struct board *board)
{
    open_place(board, claim_square(board, square_key(0, 0)));
}

void board_wall(struct board *board, const struct laid *laid, int side)
{
    struct square *beyond = probe(board, key_toward(square_key(laid->x, laid->y), side));
    struct edge edge = edge_of(board, laid, side);

    beyond->use = SQUARE_WALLED;
    board_frontier(board)[beyond->index / 64].open &= ~((uint64_t)1 << beyond->index % 64);
    board->completed_count = 0;
    for (int lane = 0; lane < LANES; lane++)
        end_at_edge(board, laid, edge.lanes[lane], 1);
}
