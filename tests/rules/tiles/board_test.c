/* The board's bit sets and union-find forest, held against a plain reading of the tiles. */
#include <stdlib.h>

#include "rules/carcassonne/carcassonne.h"
#include "rules/tiles/feature.h"
#include "rules/tiles/laying.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

/* Enough tiles for several words of places, and every kind of side. */
static const char large_game[] =
    "{'copies': 3, 'expansions': ['inns_and_cathedrals', 'traders_and_builders', 'king_and_scout',"
    "'count', 'princess_and_dragon']}";

static const struct laid *tile_toward(const struct board *board, int x, int y, int way)
{
    for (int i = 0; i < board->tile_count; i++) {
        const struct laid *laid = &board_tiles(board)[i];

        if (laid->x == x + around[way].x && laid->y == y + around[way].y)
            return laid;
    }
    return NULL;
}

/* Plays until a tile is to be laid on a board of at least this size. False if the game ends. */
static bool play_until(struct test_game *game, int tiles)
{
    const struct table *table = game->state;

    while (table->actor != NOBODY && (table->board.tile_count < tiles || table->drawn == NO_KIND)) {
        table_play(game->state, table_random_move(table, &game->dice), NULL);
        ruleset_settle(game->ruleset, game->state, &game->dice, NULL);
    }
    return table->actor != NOBODY;
}

static bool fits_plainly(const struct board *board, const struct tile *tile, struct placement at)
{
    int touching = 0;

    for (int side = 0; side < SIDES; side++) {
        const struct laid *beside = tile_toward(board, at.x, at.y, side);

        if (beside && tile_edge(laid_face(board, beside), beside->turns, side ^ 2) !=
                          tile_edge(tile, at.turns, side))
            return false;
        touching += beside != NULL;
    }
    return touching > 0 && board_tile_at(board, at.x, at.y) == NO_TILE;
}

static size_t check_squares(const struct table *table, int turns)
{
    enum { REACH = 30 };
    const struct shape *shape = table_drawn_shape(table);
    size_t count = 0;

    for (struct placement at = {-REACH, 0, turns}; at.x <= REACH; at.x++) {
        for (at.y = -REACH; at.y <= REACH; at.y++) {
            bool fits = fits_plainly(&table->board, shape->tile, at);

            if (fit_check(&table->board, shape, at, NULL) != fits)
                ck_abort_msg("%s at %d,%d, %d turns", shape->tile->id, at.x, at.y, turns);
            count += fits;
        }
    }
    return count;
}

START_TEST(a_tile_fits_just_where_its_edges_match)
{
    struct test_game *game = start_game(&carcassonne_ruleset, 2, large_game);
    const struct table *table = game->state;

    for (int tiles = 0; play_until(game, tiles); tiles += 60) {
        size_t count = 0;

        for (int turns = 0; turns < table_drawn_shape(table)->turn_count; turns++)
            count += check_squares(table, turns);
        ck_assert_uint_eq(table_moves(table, NULL, 0), count);
    }
    ck_assert_int_gt(table->board.place_count, 128);
}
END_TEST

/* What a flood over a feature finds. */
struct flood {
    const struct board *board;
    struct visited segments;
    int feature, count;
    bool open;
};

static void flood_from(struct flood *flood, int segment)
{
    const struct laid *laid = segment_tile(flood->board, segment);
    spot_set spots = spots_turned(segment_face(flood->board, segment)->spots, laid->turns);

    if (!visit(&flood->segments, segment))
        return;
    if (feature_of(flood->board, segment) != flood->feature)
        ck_abort_msg("segment %d is not in feature %d", segment, flood->feature);
    flood->count++;
    for (int spot = 0; spot < SPOT_C; spot++) {
        int side = spot < SPOT_NNW ? spot : (spot - SPOT_NNW) / 2;
        int facing = spot < SPOT_NNW ? side ^ 2 : SPOT_NNW + ((spot - SPOT_NNW) ^ 5);
        if (!(spots & spot_only(spot)))
            continue;

        const struct laid *beside = tile_toward(flood->board, laid->x, laid->y, side);
        int index =
            beside ? tile_segment_at(laid_face(flood->board, beside), beside->turns, facing) : -1;
        flood->open |= !beside;
        if (index >= 0)
            flood_from(flood, beside->first + index);
    }
}

static void check_feature(const struct board *board, int feature)
{
    const struct terrain *terrain = segment_terrain(board, feature);
    const struct laid *laid = segment_tile(board, feature);
    struct flood flood = {board, .feature = feature};

    flood_from(&flood, feature);
    FOR_EACH_SEGMENT (segment, board, feature)
        flood.count--;
    for (int way = 0; way < terrain_squares_needed(terrain); way++)
        flood.open |= !tile_toward(board, laid->x, laid->y, way);
    ck_assert_int_eq(flood.count, 0);
    ck_assert_int_eq(feature_is_complete(board, feature),
                     !flood.open && terrain->closing != CLOSES_NEVER);
}

START_TEST(a_feature_is_what_a_flood_reaches)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        struct test_game *game = start_game(&carcassonne_ruleset, 2, large_game);
        const struct board *board = &((const struct table *)game->state)->board;

        seed_game(game, seed);
        play_until(game, 1000);
        for (int segment = 0; segment < board->segment_count; segment++)
            if (feature_of(board, segment) == segment)
                check_feature(board, segment);
    }
}
END_TEST

/* Every listed move comes up about as often as any other, and no other move does. */
static void check_uniform(struct test_game *game)
{
    enum { ROOM = 512, EACH = 200, SPREAD = 75 }; /* over five standard deviations */
    move_t moves[ROOM];
    int times[ROOM + 1] = {0};
    size_t count = table_moves(game->state, moves, ROOM);

    ck_assert_uint_le(count, ROOM);
    for (size_t i = 0; i < count * EACH; i++) {
        move_t move = table_random_move(game->state, &game->dice);
        size_t index = 0;

        while (index < count && moves[index] != move)
            index++;
        times[index]++;
    }
    ck_assert_int_eq(times[count], 0);
    for (size_t i = 0; i < count; i++)
        ck_assert_int_lt(abs(times[i] - EACH), SPREAD);
}

START_TEST(a_random_move_is_uniform_on_small_boards_and_large)
{
    struct test_game *game = start_game(&carcassonne_ruleset, 2, "{'copies': 4, 'followers': 50}");

    for (int tiles = 0; play_until(game, tiles); tiles += 16) {
        check_uniform(game);
        play_randomly(game, 1);
        check_uniform(game);
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("tiles board", a_tile_fits_just_where_its_edges_match,
                    a_feature_is_what_a_flood_reaches,
                    a_random_move_is_uniform_on_small_boards_and_large);
}
