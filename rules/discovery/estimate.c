/* A guess at the final scores: each follower by what it may be lifted for, and those in hand. */
#include "rules/discovery/game.h"
#include "rules/tiles/bag_odds.h"
#include "rules/tiles/one_bag.h"
#include "rules/tiles/prospect.h"

#define LAST_FOLLOWER_WORTH 4.0F

/* The closed rate takes a turn to collect, so it is never as good as points in hand. */
#define SHARE_COLLECTED 0.85F

static float guess_follower(const struct table *table, const struct figure *follower, float turns)
{
    struct feature_summary area;

    feature_summarize(&table->board, figure_feature(table, follower), &area);

    struct prospect prospect = feature_prospect(table, &area, discovery_price, turns);
    if (area.complete)
        prospect.now = (float)feature_price(table, &area, discovery_open_price);
    prospect.chance *= SHARE_COLLECTED * turns / (turns + 1);
    return prospect_worth(prospect);
}

void discovery_estimate(const void *state, float *scores)
{
    const struct table *table = state;
    float turns = turns_left(table, ONLY_MAIN_PILE);

    if (!estimate_start(table, scores))
        return;
    for (int i = 0; i < table->figure_count; i++)
        scores[table_figures(table)[i].seat] +=
            guess_follower(table, &table_figures(table)[i], turns);
    for (int seat = 0; seat < table->seats; seat++)
        scores[seat] += worth_in_hand(table->supply[seat][FOLLOWER], LAST_FOLLOWER_WORTH, turns);
}

void discovery_forecast(const void *state, float *scores)
{
    discovery_estimate(state, scores);
    estimate_add_bag_odds(scores, state, ONLY_MAIN_PILE, discovery_price);
}
