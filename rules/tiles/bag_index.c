#include "rules/tiles/bag_index.h"

#include "rules/tiles/hands.h"

/* The bag */

static void sort_into_sets(struct tile_batch *batch, const struct shape *shape, uint64_t tiles)
{
    batch->all |= tiles;
    for (int side = 0; side < SIDES; side++) {
        int segment = shape->rims[side].lanes[MIDDLE];

        batch->shows[side][shape->edges[side]] |= tiles;
        for (int other = 0; other < side && segment != NO_SEGMENT; other++)
            if (shape->rims[other].lanes[MIDDLE] == segment)
                batch->links[other][side] = batch->links[side][other] |= tiles;
    }
}

/* Tiles of a kind lie together in the bag, so they go into the sets together. */
static void fill_batch(struct tile_batch *batch, const struct board *board, const uint8_t *kinds,
                       int count)
{
    *batch = (struct tile_batch){0};
    memcpy(batch->kinds, kinds, (size_t)count);
    for (int start = 0, end = 0; start < count; start = end) {
        while (end < count && kinds[end] == kinds[start])
            end++;
        sort_into_sets(batch, &board_shapes(board)[kinds[start]],
                       ~(uint64_t)0 >> (BATCH_SIZE - (end - start)) << start);
    }
}

/* Every so many tiles of several lists, taken as if they were one list. */
struct sample {
    uint8_t kinds[MAX_BATCHES * BATCH_SIZE];
    int count, stride, next;
};

static void sample_add(struct sample *sample, const uint8_t *kinds, int count)
{
    for (; sample->next < count; sample->next += sample->stride)
        sample->kinds[sample->count++] = kinds[sample->next];
    sample->next -= count;
}

void bag_index_start(struct bag_index *bag_index, const struct table *table, unsigned piles)
{
    int tiles = table_tiles_to_come(table, piles);
    struct sample sample = {.stride = tiles / (int)sizeof sample.kinds + 1};

    for (unsigned rest = piles; rest; rest &= rest - 1)
        sample_add(&sample, pile_kinds(&table->bag, __builtin_ctz(rest)),
                   table->bag.piles[__builtin_ctz(rest)].count);
    for (int seat = 0; piles & ONLY_MAIN_PILE && seat < table->seats; seat++)
        sample_add(&sample, table->hands[seat].kinds, table->hands[seat].count);

    const uint8_t *kinds = sample.kinds;
    int count = sample.count;
    bag_index->board = &table->board;
    bag_index->tiles = tiles;
    bag_index->weight = count ? (float)tiles / (float)count : 0;
    bag_index->batch_count = 0;
    for (int first = 0; first < count; first += BATCH_SIZE)
        fill_batch(&bag_index->batches[bag_index->batch_count++], &table->board, kinds + first,
                   count - first < BATCH_SIZE ? count - first : BATCH_SIZE);
}

/* Gaps */

static const struct square *square_toward(const struct board *board, const struct laid *laid,
                                          int way)
{
    return board_square(board, laid->x + around[way].x, laid->y + around[way].y);
}

static int gaps_around(const struct board *board, int feature, struct gap *gaps)
{
    int count = 0;

    for (int way = terrain_squares_needed(segment_terrain(board, feature)) - 1; way >= 0; way--) {
        const struct square *square = square_toward(board, segment_tile(board, feature), way);

        if (!square || square->use == SQUARE_EMPTY)
            gaps[count++] = (struct gap){.place = NOT_OPEN};
        else if (square->use == SQUARE_OPEN)
            gaps[count++] = (struct gap){.place = square->index};
    }
    return count;
}

static int add_gap(struct gap *gaps, int count, int place, int side)
{
    int index = 0;

    while (index < count && gaps[index].place != place)
        index++;
    if (index == MAX_GAPS)
        return count;
    if (index == count)
        gaps[count++] = (struct gap){.place = place};
    gaps[index].sides |= 1U << side;
    return count;
}

int feature_gaps(const struct board *board, int feature, struct gap gaps[MAX_GAPS])
{
    int count = 0;

    if (feature_is_complete(board, feature))
        return 0;
    if (segment_terrain(board, feature)->closing != CLOSES_AT_EDGES)
        return gaps_around(board, feature, gaps);
    FOR_EACH_SEGMENT (segment, board, feature) {
        const struct laid *laid = segment_tile(board, segment);
        unsigned sides = spots_turned(segment_face(board, segment)->spots, laid->turns) & 0xfU;

        for (; sides; sides &= sides - 1) {
            int side = __builtin_ctz(sides);
            const struct square *square = square_toward(board, laid, side);

            if (square && square->use == SQUARE_OPEN)
                count = add_gap(gaps, count, square->index, side ^ 2);
        }
    }
    return count;
}

/* The tiles of a batch that fit a place, for each number of turns. Gives its sides that face no
 * tile. */
static unsigned find_fitting(const struct board *board, const struct tile_batch *batch, int place,
                             uint64_t fitting[SIDES])
{
    unsigned free_sides = 0;

    for (int turns = 0; turns < SIDES; turns++)
        fitting[turns] = batch->all;
    for (int side = 0; side < SIDES; side++) {
        const uint64_t *refuses = board_frontier(board)[place / 64].refuses[side];
        int edge = 0;

        if (!((refuses[0] | refuses[1]) >> place % 64 & 1)) {
            free_sides |= 1U << side;
            continue;
        }
        while (edge < EDGE_KINDS - 1 && refuses[edge] >> place % 64 & 1)
            edge++;
        for (int turns = 0; turns < SIDES; turns++)
            fitting[turns] &= batch->shows[(side - turns) & 3][edge];
    }
    return free_sides;
}

/* Returns the tiles on which, in this rotation, one segment joins a side in `from` to a side in
 * `to`. */
static uint64_t leading(const struct tile_batch *batch, unsigned from, unsigned to, int turns)
{
    uint64_t tiles = 0;

    for (; from; from &= from - 1)
        for (unsigned rest = to; rest; rest &= rest - 1)
            tiles |=
                batch->links[(__builtin_ctz(from) - turns) & 3][(__builtin_ctz(rest) - turns) & 3];
    return tiles;
}

static void add_candidates(struct candidates *candidates, const struct bag_index *bag_index,
                           const uint64_t fitting[SIDES], uint64_t closing)
{
    uint64_t any = fitting[0] | fitting[1] | fitting[2] | fitting[3];

    candidates->fitting += bag_index->weight * (float)__builtin_popcountll(any);
    candidates->closing += bag_index->weight * (float)__builtin_popcountll(closing);
}

struct candidates bag_index_candidates(const struct bag_index *bag_index, struct gap gap)
{
    struct candidates candidates = {0};

    if (gap.place == NOT_OPEN)
        return (struct candidates){(float)bag_index->tiles, (float)bag_index->tiles};
    for (int i = 0; i < bag_index->batch_count; i++) {
        const struct tile_batch *batch = &bag_index->batches[i];
        uint64_t fitting[SIDES], closing = 0;
        unsigned free_sides = find_fitting(bag_index->board, batch, gap.place, fitting);

        for (int turns = 0; turns < SIDES; turns++)
            closing |= fitting[turns] & ~leading(batch, gap.sides, free_sides, turns);
        add_candidates(&candidates, bag_index, fitting, closing);
    }
    return candidates;
}

/* Meetings */

/* The features that reach an open square, each with one side and lane at which it does. */
struct facing_features {
    int count;
    int features[SIDES * LANES];
    struct contact contacts[SIDES * LANES];
};

static void add_side(struct facing_features *facing, const struct board *board, int tile, int side)
{
    const struct laid *laid = &board_tiles(board)[tile];
    const uint8_t *lanes = shape_rim(laid_shape(board, laid), laid->turns, side ^ 2)->lanes;

    for (int lane = 0; lane < LANES; lane++) {
        if (lanes[lane] == NO_SEGMENT || (lane > 0 && lanes[lane] == lanes[lane - 1]))
            continue;

        int feature = feature_of(board, laid->first + lanes[lane]), index = 0;

        while (index < facing->count && facing->features[index] != feature)
            index++;
        if (index < facing->count)
            continue;
        facing->features[facing->count] = feature;
        facing->contacts[facing->count++] =
            (struct contact){(uint8_t)side, (uint8_t)(LANES - 1 - lane)};
    }
}

int next_shared_place(const struct board *board, int place)
{
    for (; place < board->place_count; place = (place | 63) + 1) {
        const struct frontier *frontier = &board_frontier(board)[place / 64];
        uint64_t once = 0, twice = 0;

        for (int side = 0; side < SIDES; side++) {
            uint64_t faced = frontier_faced(frontier, side);

            twice |= once & faced;
            once |= faced;
        }
        twice = (twice & frontier->open) >> place % 64;
        if (twice)
            return place + __builtin_ctzll(twice);
    }
    return NOT_OPEN;
}

int place_meetings(const struct board *board, int place, struct meeting meetings[MAX_MEETINGS])
{
    struct placement at = key_placement(board_places(board)[place].key, 0);
    struct facing_features facing;
    int count = 0;

    facing.count = 0;
    for (int side = 0; side < SIDES; side++) {
        int tile = board_tile_at(board, at.x + around[side].x, at.y + around[side].y);

        if (tile != NO_TILE)
            add_side(&facing, board, tile, side);
    }
    for (int a = 1; a < facing.count; a++) {
        for (int b = 0; b < a && count < MAX_MEETINGS; b++) {
            int one = facing.features[a], other = facing.features[b];

            if ((feature_is_manned(board, one) || feature_is_manned(board, other)) &&
                segment_terrain(board, one) == segment_terrain(board, other))
                meetings[count++] =
                    (struct meeting){place, {one, other}, {facing.contacts[a], facing.contacts[b]}};
        }
    }
    return count;
}

static bool joins(const struct shape *shape, int turns, const struct contact contacts[2])
{
    int segment = shape_rim(shape, turns, contacts[0].side)->lanes[contacts[0].lane];

    return segment != NO_SEGMENT &&
           segment == shape_rim(shape, turns, contacts[1].side)->lanes[contacts[1].lane];
}

struct candidates bag_index_joiners(const struct bag_index *bag_index,
                                    const struct meeting *meeting)
{
    const struct shape *shapes = board_shapes(bag_index->board);
    struct candidates candidates = {0};

    for (int i = 0; i < bag_index->batch_count; i++) {
        const struct tile_batch *batch = &bag_index->batches[i];
        uint64_t fitting[SIDES], joining = 0;

        find_fitting(bag_index->board, batch, meeting->place, fitting);
        for (int turns = 0; turns < SIDES; turns++)
            for (uint64_t rest = fitting[turns] & ~joining; rest; rest &= rest - 1)
                if (joins(&shapes[batch->kinds[__builtin_ctzll(rest)]], turns, meeting->contacts))
                    joining |= rest & -rest;
        add_candidates(&candidates, bag_index, fitting, joining);
    }
    return candidates;
}
