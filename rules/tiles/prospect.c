#include "rules/tiles/prospect.h"

#define HOMECOMING_WORTH 2.0F

struct prospect feature_prospect(const struct table *table, const struct feature_summary *summary,
                                 price_function *price, float turns)
{
    int open = board_nodes(&table->board)[summary->feature].open;
    struct feature_summary grown = *summary;

    grown.complete = true;
    grown.tiles += open > 0;
    return (struct prospect){(float)feature_price(table, summary, price),
                             (float)feature_price(table, &grown, price),
                             chance_to_complete(open, turns)};
}

void estimate_prospect(float *scores, const struct holders *holders, struct prospect prospect,
                       float turns)
{
    float homecoming = HOMECOMING_WORTH * prospect.chance * time_to_grow(turns);

    estimate_add(scores, holders_majority(holders), prospect_worth(prospect));
    for (int seat = 0; seat < MAX_TILE_SEATS; seat++)
        if (holders->strength[seat] > 0)
            scores[seat] += homecoming * (float)holders->strength[seat];
}
