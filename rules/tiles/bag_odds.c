#include "rules/tiles/bag_odds.h"

#include "rules/tiles/joins.h"
#include "rules/tiles/prospect.h"

/* Rounded from what was fitted for Carcassonne. */
#define EXTENDING_RATE                                                                             \
    0.2F                /* the use of a tile that moves a gap on, where one that closes it is 1 */
#define GAP_CHANCE 0.8F /* that a gap is closed, however many tiles could do it */
#define SPOILING 0.3F   /* how likely any tile that fits is to come before one that joins */
#define RIVAL_JOIN 0.8F
#define OTHER_JOIN 0.35F
#define FOLLOWER_ABROAD 5.0F /* what a follower on the board costs, with many turns to go */
#define HOMECOMING 6.0F      /* and how much of that a sure return wins back */

struct bag_odds {
    const struct table *table;
    price_function *price;
    float turns;
    struct bag_index bag_index;
};

struct holding {
    struct holders holders;
    struct prospect prospect;
};

static struct holding holding_of(const struct bag_odds *odds, int feature)
{
    struct holding holding = {0};
    struct feature_summary summary;

    holders_add_feature(&holding.holders, odds->table, feature);
    feature_summarize(&odds->table->board, feature, &summary);
    if (summary.terrain->closing == CLOSES_AT_EDGES)
        holding.prospect = feature_prospect(odds->table, &summary, odds->price, odds->turns);
    else
        holding.prospect.now = (float)feature_price(odds->table, &summary, odds->price);
    return holding;
}

static float chance_by_the_bag(const struct bag_odds *odds, int feature)
{
    struct gap gaps[MAX_GAPS];
    int count = feature_gaps(&odds->table->board, feature, gaps);
    float chance = 1;

    for (int i = 0; i < count; i++) {
        struct candidates tiles = bag_index_candidates(&odds->bag_index, gaps[i]);
        float useful = tiles.closing + EXTENDING_RATE * (tiles.fitting - tiles.closing);

        chance *= GAP_CHANCE * at_least_once(useful / (float)odds->table->seats);
    }
    return chance;
}

static void correct_chance(const struct bag_odds *odds, int feature, float *scores)
{
    struct holding holding = holding_of(odds, feature);
    float chance = chance_by_the_bag(odds, feature);
    float stake = holding.prospect.completed - holding.prospect.now;

    estimate_add(scores, holders_majority(&holding.holders),
                 (chance - holding.prospect.chance) * stake);
    for (int seat = 0; seat < odds->table->seats; seat++)
        scores[seat] += (float)holding.holders.strength[seat] * time_to_grow(odds->turns) *
                        (chance * HOMECOMING - FOLLOWER_ABROAD);
}

static float chance_to_join(const void *context, int feature, struct candidates tiles)
{
    const struct bag_odds *odds = context;

    (void)feature;
    return at_least_once(tiles.closing / (float)odds->table->seats) *
           saturating(tiles.closing, SPOILING * tiles.fitting);
}

static void add_join(const struct bag_odds *odds, const struct join *join, float *scores)
{
    struct holding one = holding_of(odds, join->low), other = holding_of(odds, join->high);
    seat_set ones = holders_majority(&one.holders), others = holders_majority(&other.holders);
    float chance = join->chance * (ones && others ? RIVAL_JOIN : OTHER_JOIN);
    float one_worth = chance * prospect_worth(one.prospect);
    float other_worth = chance * prospect_worth(other.prospect);

    for (int seat = 0; seat < MAX_TILE_SEATS; seat++)
        one.holders.strength[seat] += other.holders.strength[seat];
    estimate_add(scores, holders_majority(&one.holders), one_worth + other_worth);
    estimate_add(scores, ones, -one_worth);
    estimate_add(scores, others, -other_worth);
}

void estimate_add_bag_odds(float *scores, const struct table *table, unsigned piles,
                           price_function *price)
{
    struct bag_odds odds;
    struct visited met;
    struct joins joins;

    if (table->actor == NOBODY)
        return;
    odds.table = table;
    odds.price = price;
    odds.turns = turns_left(table, piles);
    bag_index_start(&odds.bag_index, table, piles);

    visited_clear(&met, table->board.segment_count);
    for (int cursor = 0, feature; (feature = next_manned_feature(table, &met, &cursor)) >= 0;)
        if (segment_terrain(&table->board, feature)->closing == CLOSES_AT_EDGES)
            correct_chance(&odds, feature, scores);
    joins_find(&joins, &odds.bag_index, chance_to_join, &odds);
    for (int i = 0; i < joins.count; i++)
        add_join(&odds, &joins.pairs[i], scores);
}
