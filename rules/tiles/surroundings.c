/*
 * A fingerprint of what a planned turn depends on: the tiles and figures on the eight squares round
 * its tile, those of the features that the tile would join, and the planner's own figures. It is a
 * sum of hashes, so the order in which things are found does not matter. docs/performance.md has
 * the figures by which this was chosen.
 */
#include "rules/tiles/view.h"

enum subject { DRAWN_TILE = 1, NEAR_TILE, NEAR_OTHER_FIGURE, JOINED_SEGMENT, FIGURE };

static uint64_t hash(enum subject subject, uint32_t first, uint32_t second)
{
    struct dice dice = dice_seeded((uint64_t)subject << 56 ^ (uint64_t)first << 24 ^ second);
    uint64_t high = dice_word(&dice);

    return high << 32 | dice_word(&dice);
}

static bool is_near(struct placement at, int x, int y)
{
    return x >= at.x - 1 && x <= at.x + 1 && y >= at.y - 1 && y <= at.y + 1;
}

static uint64_t hash_near_tiles(const struct board *board, struct placement at)
{
    uint64_t sum = 0;

    for (int way = 0; way < AROUND; way++)
        sum += hash(NEAR_TILE, (uint32_t)way,
                    (uint32_t)board_tile_at(board, at.x + around[way].x, at.y + around[way].y));
    return sum;
}

/* The features that reach a square from the four tiles beside it. */
struct joined {
    int count;
    int features[SIDES * LANES];
};

static bool is_joined(const struct joined *joined, int feature)
{
    for (int i = 0; i < joined->count; i++)
        if (joined->features[i] == feature)
            return true;
    return false;
}

static struct joined find_joined(const struct board *board, struct placement at)
{
    struct joined joined = {0};

    for (int side = 0; side < SIDES; side++) {
        int tile = board_tile_at(board, at.x + around[side].x, at.y + around[side].y);
        if (tile == NO_TILE)
            continue;

        const struct laid *laid = &board_tiles(board)[tile];
        const uint8_t *lanes = shape_rim(laid_shape(board, laid), laid->turns, side ^ 2)->lanes;
        for (int lane = 0; lane < LANES; lane++) {
            int feature =
                lanes[lane] == NO_SEGMENT ? -1 : feature_of(board, laid->first + lanes[lane]);

            if (feature >= 0 && !is_joined(&joined, feature))
                joined.features[joined.count++] = feature;
        }
    }
    return joined;
}

static uint64_t hash_segments(const struct board *board, const struct joined *joined)
{
    uint64_t sum = 0;

    for (int i = 0; i < joined->count; i++)
        FOR_EACH_SEGMENT (segment, board, joined->features[i])
            sum += hash(JOINED_SEGMENT, 0, (uint32_t)segment);
    return sum;
}

static uint64_t hash_figures(const struct table *table, struct placement at,
                             const struct joined *joined)
{
    uint64_t sum = 0;

    for (int i = 0; i < table->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];
        const struct laid *laid = segment_tile(&table->board, figure->segment);

        if (figure->seat == table->actor || is_near(at, laid->x, laid->y) ||
            is_joined(joined, figure_feature(table, figure)))
            sum += hash(FIGURE, (uint32_t)figure->seat << 8 | figure->kind, figure->segment);
    }
    return sum;
}

static bool has_own_figure_at(const struct table *table, int x, int y)
{
    for (int i = 0; i < table->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];
        const struct laid *laid = segment_tile(&table->board, figure->segment);

        if (figure->seat == table->actor && laid->x == x && laid->y == y)
            return true;
    }
    return false;
}

struct near_other_figures {
    struct scene scene;
    const struct table *table;
    struct placement at;
    bool passes;
    uint64_t sum;
};

static void add_other_figure(struct scene *scene, const struct piece *piece)
{
    struct near_other_figures *near = (struct near_other_figures *)scene;
    uint32_t name = (uint32_t)piece->seat;

    for (const char *letter = piece->name; *letter; letter++)
        name = name * 31 + (uint8_t)*letter;
    if (is_near(near->at, piece->x, piece->y) ||
        (near->passes && has_own_figure_at(near->table, piece->x, piece->y)))
        near->sum += hash(NEAR_OTHER_FIGURE, name, square_key(piece->x, piece->y));
}

/* A turn that passes also depends on the neutral figures beside the planner's own. One who has lost
 * the fairy meanwhile would rather fetch her back than pass. */
static uint64_t hash_other_figures(const struct table *table, struct placement at, bool passes)
{
    struct near_other_figures near = {{add_other_figure}, table, at, passes, 0};

    if (table->game->other_figures)
        table->game->other_figures(table, &(struct piece_output){&table->board, NULL, &near.scene});
    return near.sum;
}

uint64_t table_surroundings(const void *state, const move_t *turn, size_t count)
{
    const struct table *table = state;
    uint64_t sum = table->drawn == NO_KIND ? 0 : hash(DRAWN_TILE, 0, (uint32_t)table->drawn);

    if (count == 0 || move_type_of(turn[0]) != MOVE_PLACE_TILE)
        return sum;

    bool passes = count == 1 || move_type_of(turn[1]) == MOVE_PASS;
    struct placement at = move_placement(turn[0]);
    struct joined joined = find_joined(&table->board, at);
    return sum + hash_near_tiles(&table->board, at) + hash_segments(&table->board, &joined) +
           hash_figures(table, at, &joined) + hash_other_figures(table, at, passes);
}
