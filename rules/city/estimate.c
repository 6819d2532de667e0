#include "rules/city/estimate.h"

#include "rules/city/chain.h"
#include "rules/city/guards.h"
#include "rules/city/scoring.h"
#include "rules/tiles/prospect.h"

static const float last_follower_worth = 9, last_tower_worth = 5;
static const float ring_chance = 0.75F, growth_worth = 5;

/* The wall may end the game before the tiles do. */
static float turns_to_come(const struct city *game)
{
    float by_tiles = turns_left(&game->table, ALL_PILES);
    float by_walls = (float)(game->chain.gap - 5) * 0.7F / (float)game->table.seats;

    if (chain_is_done(&game->chain))
        return 0;
    return game->chain.has_gate && by_walls < by_tiles ? by_walls : by_tiles;
}

/* The ring finishes most of what is open at the end, so a street or market seldom fails to pay. */
static void add_feature(const struct table *table, int feature, float turns, float *scores)
{
    struct holders holders = {0};
    struct feature_summary summary;

    feature_summarize(&table->board, feature, &summary);
    holders_add_feature(&holders, table, feature);

    struct prospect prospect = feature_prospect(table, &summary, city_price, turns);
    if (summary.complete || summary.terrain == &city_residential) {
        estimate_add(scores, holders_majority(&holders), prospect.now);
        return;
    }
    prospect.now *= ring_chance;
    prospect.completed += growth_worth * time_to_grow(turns);
    estimate_prospect(scores, &holders, prospect, turns);
}

static void add_guards(const struct city *game, float *scores)
{
    FOR_EACH_LINK (link, &game->chain)
        if (link->guard != NOBODY)
            scores[link->guard] += (float)guard_price(&game->table.board, link->wall).points;
}

void city_estimate(const void *state, float *scores)
{
    const struct table *table = state;
    float turns = turns_to_come(state);
    struct visited met;

    if (!estimate_start(table, scores))
        return;
    visited_clear(&met, table->board.segment_count);
    for (int cursor = 0, feature; (feature = next_manned_feature(table, &met, &cursor)) >= 0;)
        add_feature(table, feature, turns, scores);
    add_guards(state, scores);
    for (int seat = 0; seat < table->seats; seat++)
        scores[seat] += worth_in_hand(table->supply[seat][FOLLOWER], last_follower_worth, turns) +
                        worth_in_hand(table->supply[seat][TOWER], last_tower_worth, turns);
}
