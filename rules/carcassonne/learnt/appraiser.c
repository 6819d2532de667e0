#include "rules/carcassonne/learnt/appraiser.h"

#include <math.h>

#include "rules/carcassonne/learnt/extras.h"
#include "rules/carcassonne/learnt/inputs.h"
#include "rules/tiles/estimate.h"
#include "rules/tiles/hands.h"
#include "rules/tiles/spots.h"

const union network carcassonne_network = {{
#include "rules/carcassonne/learnt/parameters/base.inc"
}};

const union network carcassonne_expansions_network = {{
#include "rules/carcassonne/learnt/parameters/expansions.inc"
}};

_Static_assert(SURVEY_TILES <= (int)MAX_APPRAISED_TURNS, "a search has room for every bag");

struct memory {
    const union network *network;
    int tile_count; /* the board of the survey */
    struct laid tiles[SURVEY_TILES];
    struct survey survey;
    struct net_position position;
    struct net_activity activities[MAX_ITEMS];
};

static bool covers(const void *state)
{
    return survey_covers(state);
}

static bool has_expansions(const void *state)
{
    return carcassonne_of(state)->in_play != 0;
}

void carcassonne_appraiser_start_with(void *context, const void *state,
                                      const union network *network)
{
    struct memory *memory = context;

    memory->network = network;
    memory->tile_count = -1;
    survey_start(&memory->survey, state);
}

static void start(void *memory, const void *state)
{
    carcassonne_appraiser_start_with(memory, state,
                                     has_expansions(state) ? &carcassonne_expansions_network
                                                           : &carcassonne_network);
}

const struct net_position *carcassonne_appraiser_position(const void *memory)
{
    return &((const struct memory *)memory)->position;
}

static int tiles_left(const void *state)
{
    return table_tiles_to_come(state, ALL_PILES);
}

static bool has_simple_turns(const void *state)
{
    const struct carcassonne *game = state;

    return !game->in_play && game->table.hand_size == 0 &&
           !game->table.bag.piles[MAIN_PILE].stacked;
}

/* Whether only the final scoring is left, so that there is nothing to guess. */
static bool is_decided(const struct table *table, float *scores)
{
    int totals[MAX_TILE_SEATS];

    if (table->actor != CHANCE || tiles_left(table) > 0 || carcassonne_of(table)->in_play)
        return false;
    table_scores_if_ended(table, ALL_SEATS, totals);
    for (int seat = 0; seat < table->seats; seat++)
        scores[seat] = (float)totals[seat];
    return true;
}

static bool is_surveyed(const struct memory *memory, const struct table *table)
{
    const struct board *board = &table->board;

    if (memory->tile_count != board->tile_count ||
        memcmp(memory->tiles, board_tiles(board), board->tile_count * sizeof(struct laid)) != 0)
        return false;
    return !set_count(stock_present(&memory->survey.stock, table) ^ memory->survey.present);
}

static void guess(void *context, const void *state, float *scores)
{
    struct memory *memory = context;
    const struct table *table = state;

    if (!estimate_start(table, scores) || is_decided(table, scores))
        return;
    if (!is_surveyed(memory, table)) {
        memory->tile_count = table->board.tile_count;
        memcpy(memory->tiles, board_tiles(&table->board), memory->tile_count * sizeof(struct laid));
        survey_take(&memory->survey, state);
    }
    inputs_describe(&memory->survey, state, &memory->position);
    if (has_expansions(state))
        extras_describe(&memory->survey, state, &memory->position);
    network_guess(memory->network, &memory->position, memory->activities, scores);
}

/* Each tile adds about as much to the variance of the final lead as any other. */
static float spread(const void *state)
{
    return 0.3F + 1.4F * sqrtf((float)tiles_left(state));
}

/* The bag is sorted, so the tiles of a kind are a run in it, and any word that falls in that run
 * draws one. Without expansions there are fewer kinds than MAX_OUTCOMES. */
static int list_luck(const void *state, struct luck_outcome outcomes[MAX_OUTCOMES])
{
    const struct table *table = state;
    const uint8_t *kinds = pile_kinds(&table->bag, MAIN_PILE);
    int tiles = table->bag.piles[MAIN_PILE].count, count = 0;

    for (int first = 0, end = 0; first < tiles; first = end) {
        while (end < tiles && kinds[end] == kinds[first])
            end++;
        outcomes[count++] = (struct luck_outcome){(uint32_t)((first + 0.5) / tiles * UINT32_MAX),
                                                  (float)(end - first) / (float)tiles};
    }
    if (count == 0)
        outcomes[count++] = (struct luck_outcome){.chance = 1};
    return count;
}

static uint64_t mix(uint64_t key, uint64_t part)
{
    key = (key ^ part) * 0x9e3779b97f4a7c15U;
    return key ^ key >> 29;
}

/* Nearly every tile changes some field's edges, so only a field's farmers count. */
static uint64_t mix_side(uint64_t key, const struct board *board, const struct laid *laid, int side)
{
    const uint8_t *lanes = shape_rim(laid_shape(board, laid), laid->turns, side)->lanes;

    for (int lane = 0; lane < LANES; lane++) {
        if (lanes[lane] == NO_SEGMENT)
            continue;

        int feature = feature_of(board, laid->first + lanes[lane]);
        bool field = laid_face(board, laid)->segments[lanes[lane]].terrain == &carcassonne_field;
        uint64_t open = field ? 0 : board_nodes(board)[feature].open;

        key = mix(key, open << 16 | board_figure_counts(board)[feature]);
    }
    return key;
}

/* A placement gains about as much for as long as the tiles around it and the features that it would
 * join are the same. A tile's first segment is its cloister, if it has one. */
static uint64_t move_key(const void *state, move_t move)
{
    const struct table *table = state;
    const struct board *board = &table->board;
    struct placement at = move_placement(move);
    int followers = table->supply[table->mover][FOLLOWER];
    uint64_t key = mix(mix(1, move), (uint64_t)table->drawn << 16 | (uint64_t)table->mover << 8 |
                                         (uint64_t)(followers < 2 ? followers : 2));

    for (int way = 0; way < AROUND; way++) {
        int tile = board_tile_at(board, at.x + around[way].x, at.y + around[way].y);

        if (tile == NO_TILE)
            continue;

        const struct laid *laid = &board_tiles(board)[tile];

        key = mix(key, (uint64_t)way << 32 | (uint64_t)laid->kind << 24 |
                           (uint64_t)laid->turns << 16 | board_figure_counts(board)[laid->first]);
        if (way < SIDES)
            key = mix_side(key, board, laid, way ^ 2);
    }
    return key;
}

/* A plain follower on the new tile is judged anew each time, since its worth lies in what it may
 * come to join. Other figures there go by their feature, which its oldest segment stands for. */
static uint64_t later_move_key(const void *state, move_t move)
{
    const struct board *board = &((const struct table *)state)->board;
    const struct laid *last = board_last(board);

    if (move_type_of(move) != MOVE_PLACE_FIGURE)
        return mix(1, move);

    struct figure figure = move_figure(state, move);
    int feature = feature_of(board, figure.segment), oldest = feature;

    if (figure.segment < last->first)
        return mix(1, move);
    if (figure.kind == FOLLOWER)
        return mix(mix(2, move), last->turns);
    FOR_EACH_SEGMENT (segment, board, feature)
        oldest = segment < oldest ? segment : oldest;
    return mix(mix(3, figure.kind), (uint64_t)oldest << 1 | feature_is_complete(board, feature));
}

const struct appraiser carcassonne_appraiser = {
    .size = sizeof(struct memory),
    .covers = covers,
    .start = start,
    .guess = guess,
    .spread = spread,
    .has_long_turns = has_expansions,
    .pass = move_pass,
    .later_move_key = later_move_key,
    .has_simple_turns = has_simple_turns,
    .turns_left = tiles_left,
    .list_luck = list_luck,
    .move_key = move_key,
};
