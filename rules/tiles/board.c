#include "rules/tiles/board.h"

#include "rules/tiles/speed.h"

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

    /* Most games fill half of the hash table. */
    board->square_room = (uint32_t)(squares + squares / 4);
    board->free_place = NO_PLACE;

    board->shapes = space_reserve(space, board, (size_t)most->kinds * sizeof(struct shape));
    board->tiles = space_reserve(space, board, (size_t)most->tiles * sizeof(struct laid));
    board->nodes = space_reserve(space, board, (size_t)most->segments * sizeof(struct node));
    board->crowds = space_reserve(space, board, (size_t)most->segments * sizeof(uint16_t));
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

/* Squares */

/* The entry of this key, or the unused one where it belongs. The factor's halves are the steps of
 * the R2 sequence, which spreads any patch of squares evenly. */
static INLINED struct square *probe(const struct board *board, uint32_t key)
{
    struct square *squares = board_squares(board);
    size_t at = (uint64_t)(key * 0xc13f91e1U) * board->square_room >> 32;

    while (squares[at].key != key && __builtin_expect(squares[at].key != 0, false))
        at = (at ? at : board->square_room) - 1;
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

static inline struct frontier *frontier_of(const struct board *board, size_t place)
{
    return &board_frontier(board)[place / 64];
}

static inline uint64_t bit_of(size_t place)
{
    return (uint64_t)1 << place % 64;
}

static INLINED size_t open_place(struct board *board, struct square *square, uint32_t key)
{
    union place *places = board_places(board);
    size_t place = (unsigned)board->free_place;

    if (place == NO_PLACE)
        place = (unsigned)board->place_count++;
    else
        board->free_place = (int)places[place].next_free;
    places[place].key = square->key = key;
    square->index = (uint16_t)place;
    square->use = SQUARE_OPEN;
    frontier_of(board, place)->open |= bit_of(place);
    return place;
}

static INLINED void close_place(struct board *board, size_t place)
{
    struct frontier *frontier = frontier_of(board, place);

    frontier->open &= ~bit_of(place);
#pragma GCC unroll 4
    for (int side = 0; side < SIDES; side++)
        for (int edge = 0; edge < EDGE_KINDS; edge++)
            frontier->refuses[side][edge] &= ~bit_of(place);
    board_places(board)[place].next_free = (uint32_t)board->free_place;
    board->free_place = (int)place;
}

/* Tells a place that a tile now shows it this kind of edge from `side`. */
static INLINED void face_place(struct board *board, size_t place, int side, size_t edge)
{
    uint64_t *refuses = frontier_of(board, place)->refuses[side];

    for (int other = 0; other < EDGE_KINDS; other++)
        refuses[other] |= bit_of(place);
    refuses[edge] ^= bit_of(place);
}

/* Features */

static INLINED size_t find_root(struct node *nodes, size_t segment)
{
    size_t root = nodes[segment].parent;

    while (nodes[root].parent != root)
        root = nodes[segment].parent = nodes[root].parent;
    return root;
}

static RARE void complete(struct board *board, size_t root)
{
    if (segment_terrain(board, (int)root)->closing == CLOSES_NEVER)
        board_nodes(board)[root].open = 1;
    else
        board->completed[board->completed_count++] = (uint16_t)root;
}

static INLINED void close_openings(struct board *board, struct node *nodes, size_t root, int count)
{
    nodes[root].open -= count;
    if (nodes[root].open == 0)
        complete(board, root);
}

/* The older root stays, which keeps the trees flat. */
static INLINED void absorb(struct node *nodes, size_t elder, size_t younger)
{
    uint16_t next = nodes[elder].next;

    nodes[elder].next = nodes[younger].next;
    nodes[younger].next = next;
    nodes[younger].parent = (uint16_t)elder;
    nodes[elder].open += nodes[younger].open;
}

static RARE size_t unite(struct board *board, size_t a, size_t b)
{
    size_t elder = a < b ? a : b;
    size_t younger = a < b ? b : a;

    if (a != b) {
        absorb(board_nodes(board), elder, younger);
        board_crowds(board)[elder] += board_crowds(board)[younger];
    }
    return elder;
}

/* Joins a segment of the new tile to an older one. Mostly it is the segment's first meeting. */
static INLINED void join(struct board *board, struct node *nodes, size_t ours, size_t theirs,
                         int closed)
{
    size_t root = find_root(nodes, theirs);

    if (nodes[ours].parent == ours)
        absorb(nodes, root, ours);
    else if (nodes[ours].parent != root)
        root = unite(board, root, find_root(nodes, ours));
    close_openings(board, nodes, root, closed);
}

/* One side of a laid tile. */
struct edge {
    const struct rim *rim;
    size_t first; /* the number of the tile's first segment */
};

static INLINED struct edge edge_of(const struct board *board, const struct laid *laid, int side)
{
    return (struct edge){shape_rim(laid_shape(board, laid), laid->turns, side), laid->first};
}

static void end_lane(struct board *board, struct edge edge, int lane)
{
    struct node *nodes = board_nodes(board);

    if (edge.rim->lanes[lane] != NO_SEGMENT)
        close_openings(board, nodes, find_root(nodes, edge.first + edge.rim->lanes[lane]), 1);
}

static const struct terrain *lane_terrain(const struct board *board, struct edge edge, int lane)
{
    int segment = edge.rim->lanes[lane];
    return segment == NO_SEGMENT ? NULL : segment_terrain(board, (int)edge.first + segment);
}

static INLINED void join_lane(struct board *board, struct node *nodes, struct edge ours,
                              struct edge theirs, int lane)
{
    join(board, nodes, ours.first + ours.rim->lanes[lane],
         theirs.first + theirs.rim->lanes[SECOND_HALF - lane], 2);
}

/* Segments of one terrain join across an edge. Any others end there. */
static APART void meet_lane_by_lane(struct board *board, struct edge ours, struct edge theirs)
{
    static const int lanes[LANES] = {MIDDLE, FIRST_HALF, SECOND_HALF};

    for (int i = 0; i < LANES; i++) {
        const struct terrain *terrain = lane_terrain(board, ours, lanes[i]);

        if (terrain && terrain == lane_terrain(board, theirs, SECOND_HALF - lanes[i])) {
            join_lane(board, board_nodes(board), ours, theirs, lanes[i]);
        } else {
            end_lane(board, ours, lanes[i]);
            end_lane(board, theirs, SECOND_HALF - lanes[i]);
        }
    }
}

static INLINED void meet(struct board *board, struct node *nodes, struct edge ours,
                         struct edge theirs)
{
    if (ours.rim->profile != theirs.rim->profile || ours.rim->form == RIM_IRREGULAR) {
        meet_lane_by_lane(board, ours, theirs);
        return;
    }
    join(board, nodes, ours.first + ours.rim->main, theirs.first + theirs.rim->main,
         ours.rim->closed);
    if (ours.rim->form == RIM_FLANKED) {
        join_lane(board, nodes, ours, theirs, FIRST_HALF);
        join_lane(board, nodes, ours, theirs, SECOND_HALF);
    }
}

/* Features that close by the squares round them */

static void start_inland(struct board *board, uint32_t key, unsigned segment)
{
    int ways = board_nodes(board)[segment].open;
    int filled = 0;

#pragma GCC unroll 8
    for (int way = 0; way < AROUND; way++) {
        if (way == ways)
            break;

        struct square *square = claim_square(board, key_toward(key, way));
        filled += square->use == SQUARE_FILLED;
        square->watchers |= 1U << opposite(way);
    }
    close_openings(board, board_nodes(board), segment, filled);
}

static APART void start_inlands(struct board *board, uint32_t key)
{
    const struct laid *laid = board_last(board);

    for (unsigned inland = laid_shape(board, laid)->inland; inland; inland &= inland - 1)
        start_inland(board, key, laid->first + (unsigned)__builtin_ctz(inland));
}

static APART void tell_watcher(struct board *board, uint32_t key, int way)
{
    const struct laid *laid = &board_tiles(board)[probe(board, key_toward(key, way))->index];
    const struct shape *shape = laid_shape(board, laid);

    for (unsigned inland = shape->inland; inland; inland &= inland - 1) {
        size_t index = (unsigned)__builtin_ctz(inland);

        if (way < shape->openings[index])
            close_openings(board, board_nodes(board), laid->first + index, 1);
    }
}

/* Laying */

/* Shows the new tile's edges to the empty squares beside it. Gives a bit for each side that has a
 * tile instead, and puts that tile in `neighbours`. */
static INLINED unsigned face_squares(struct board *board, uint32_t key, const uint8_t *edges,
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

static INLINED struct square *fill_square(struct board *board, uint32_t key)
{
    struct square *square = claim_square(board, key);

    if (square->use != SQUARE_EMPTY)
        close_place(board, square->index);
    square->index = (uint16_t)board->tile_count;
    square->use = SQUARE_FILLED;
    return square;
}

static INLINED void add_tile(struct board *board, int kind, struct placement at)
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
    const struct square *square = fill_square(board, square_key(at.x, at.y));
    size_t first = (unsigned)board->segment_count;
    uint16_t neighbours[SIDES];

    board->completed_count = 0;
    add_tile(board, kind, at);
    for (unsigned sides =
             face_squares(board, square_key(at.x, at.y), shape_edges(shape, at.turns), neighbours);
         sides; sides &= sides - 1) {
        int side = __builtin_ctz(sides);

        meet(board, board_nodes(board), (struct edge){shape_rim(shape, at.turns, side), first},
             edge_of(board, &board_tiles(board)[neighbours[side]], opposite(side)));
    }
    if (shape->inland)
        start_inlands(board, square->key);
    for (unsigned watchers = square->watchers; watchers; watchers &= watchers - 1)
        tell_watcher(board, square->key, __builtin_ctz(watchers));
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
