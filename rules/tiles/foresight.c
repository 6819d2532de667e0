#include "rules/tiles/foresight.h"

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

struct foresight {
    const struct table *table;
    price_function *price;
    float turns;
    struct outlook outlook;
};

struct holding {
    struct holders holders;
    struct prospect prospect;
};

static struct holding holding_of(const struct foresight *sight, int feature)
{
    struct holding holding = {0};
    struct survey survey;

    holders_add_feature(&holding.holders, sight->table, feature);
    feature_survey(&sight->table->board, feature, &survey);
    if (survey.terrain->closing == CLOSES_AT_EDGES)
        holding.prospect = feature_prospect(sight->table, &survey, sight->price, sight->turns);
    else
        holding.prospect.now = (float)feature_price(sight->table, &survey, sight->price);
    return holding;
}

static float chance_by_the_bag(const struct foresight *sight, int feature)
{
    struct gap gaps[MOST_GAPS];
    int count = feature_gaps(&sight->table->board, feature, gaps);
    float chance = 1;

    for (int i = 0; i < count; i++) {
        struct candidates tiles = outlook_candidates(&sight->outlook, gaps[i]);
        float useful = tiles.closing + EXTENDING_RATE * (tiles.fitting - tiles.closing);

        chance *= GAP_CHANCE * at_least_once(useful / (float)sight->table->seats);
    }
    return chance;
}

static void correct_chance(const struct foresight *sight, int feature, float *scores)
{
    struct holding holding = holding_of(sight, feature);
    float chance = chance_by_the_bag(sight, feature);
    float stake = holding.prospect.completed - holding.prospect.now;

    estimate_add(scores, holders_majority(&holding.holders),
                 (chance - holding.prospect.chance) * stake);
    for (int seat = 0; seat < sight->table->seats; seat++)
        scores[seat] += (float)holding.holders.strength[seat] * time_to_grow(sight->turns) *
                        (chance * HOMECOMING - FOLLOWER_ABROAD);
}

static float chance_to_join(const void *context, int feature, struct candidates tiles)
{
    const struct foresight *sight = context;

    (void)feature;
    return at_least_once(tiles.closing / (float)sight->table->seats) *
           saturating(tiles.closing, SPOILING * tiles.fitting);
}

static void add_join(const struct foresight *sight, const struct join *join, float *scores)
{
    struct holding one = holding_of(sight, join->low), other = holding_of(sight, join->high);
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

void estimate_add_foresight(float *scores, const struct table *table, unsigned piles,
                            price_function *price)
{
    struct foresight sight;
    struct visited met;
    struct joins joins;

    if (table->actor == NOBODY)
        return;
    sight.table = table;
    sight.price = price;
    sight.turns = turns_left(table, piles);
    outlook_start(&sight.outlook, table, piles);

    visited_clear(&met, table->board.segment_count);
    for (int cursor = 0, feature; (feature = next_manned_feature(table, &met, &cursor)) >= 0;)
        if (segment_terrain(&table->board, feature)->closing == CLOSES_AT_EDGES)
            correct_chance(&sight, feature, scores);
    joins_find(&joins, &sight.outlook, chance_to_join, &sight);
    for (int i = 0; i < joins.count; i++)
        add_join(&sight, &joins.pairs[i], scores);
}
