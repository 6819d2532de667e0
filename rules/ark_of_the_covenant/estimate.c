/*
 * A guess at the final scores: cities and roads by their chance to be finished, flocks, temples,
 * the figures in hand, and the best that is left of a walk of the Ark.
 */
#include "rules/ark_of_the_covenant/game.h"
#include "rules/tiles/bag_odds.h"
#include "rules/tiles/one_bag.h"
#include "rules/tiles/prospect.h"

#define LAST_FOLLOWER_WORTH 7.0F
#define PROPHET_WORTH 12.0F

struct guess {
    const struct table *table;
    float turns;
    float *scores;
    int homeward[MAX_TILE_SEATS]; /* followers on what is finished, and not yet scored */
};

static void guess_feature(struct guess *guess, int feature)
{
    const struct table *table = guess->table;
    struct holders holders = {0};
    struct feature_summary summary;

    holders_add_feature(&holders, table, feature);
    feature_summarize(&table->board, feature, &summary);
    if (summary.terrain == &ark_field) {
        float now = (float)feature_price(table, &summary, ark_price);

        estimate_add(guess->scores, holders_majority(&holders),
                     now * (1 + 0.4F * time_to_grow(guess->turns)));
        return;
    }

    struct prospect prospect = feature_prospect(table, &summary, ark_price, guess->turns);
    estimate_prospect(guess->scores, &holders, prospect, summary.complete ? 0 : guess->turns);
    estimate_add(guess->scores, ark_prophets(&holders), prospect.chance * prospect.completed);
    for (int seat = 0; summary.complete && seat < table->seats; seat++)
        guess->homeward[seat] += holders.strength[seat] - (holders.kinds[seat] >> PROPHET & 1);
}

/* Followers come and go, so a majority is the less sure the more tiles the temple waits for. */
static void guess_temple(const struct guess *guess, int temple)
{
    struct holders holders = temple_worshippers(guess->table, temple);
    int open = board_nodes(&guess->table->board)[temple].open;
    float chance = chance_to_complete(open, guess->turns);
    float worth = UNFINISHED_TEMPLE_POINTS + chance * (TEMPLE_POINTS - UNFINISHED_TEMPLE_POINTS);

    estimate_add(guess->scores, holders_majority(&holders),
                 worth / (1 + 0.5F * (float)open * time_to_grow(guess->turns)));
}

/* `gains` says what entering each tile is worth to the mover. */
static int best_walk(const struct board *board, const int8_t *gains, struct walk *walk)
{
    int from = walk->at, best = 0;
    const struct laid *laid = &board_tiles(board)[from];

    for (int side = 0; side < SIDES; side++) {
        int tile = board_tile_at(board, laid->x + around[side].x, laid->y + around[side].y);

        if (tile == NO_TILE || walk_has_left(walk, tile))
            continue;
        walk_step(walk, tile);

        int gain = gains[tile] + (walk->steps < ARK_STEPS ? best_walk(board, gains, walk) : 0);
        best = gain > best ? gain : best;
        walk->steps--;
        walk->at = from;
    }
    return best;
}

static float rest_of_walk(const struct covenant *game)
{
    const struct table *table = &game->table;
    int rivals = table->seats - 1;
    struct walk walk = game->ark;
    int8_t gains[SHORT_DECK + 1];

    memset(gains, 0, (size_t)table->board.tile_count);
    for (int i = 0; i < table->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];

        gains[board_nodes(&table->board)[figure->segment].tile] +=
            figure->seat == table->mover ? rivals : -1;
    }
    return (float)best_walk(&table->board, gains, &walk) / (float)rivals;
}

bool ark_is_walking(const void *state)
{
    return ((const struct table *)state)->step->number == STEP_ARK;
}

void ark_estimate(const void *state, float *scores)
{
    const struct table *table = state;
    struct guess guess = {table, turns_left(table, ONLY_MAIN_PILE), scores, {0}};
    struct visited met;

    if (!estimate_start(table, scores))
        return;
    visited_clear(&met, table->board.segment_count);
    for (int cursor = 0, feature; (feature = next_manned_feature(table, &met, &cursor)) >= 0;)
        guess_feature(&guess, feature);
    for (int cursor = 0, temple; (temple = next_unscored_temple(table, &cursor)) >= 0;)
        guess_temple(&guess, temple);
    for (int seat = 0; seat < table->seats; seat++)
        scores[seat] +=
            worth_in_hand(table->supply[seat][FOLLOWER] + guess.homeward[seat], LAST_FOLLOWER_WORTH,
                          guess.turns) +
            PROPHET_WORTH * (float)table->supply[seat][PROPHET] * time_to_grow(guess.turns);
    if (ark_is_walking(state))
        scores[table->mover] += rest_of_walk(state);
}

void ark_forecast(const void *state, float *scores)
{
    ark_estimate(state, scores);
    estimate_add_bag_odds(scores, state, ONLY_MAIN_PILE, ark_price);
}
