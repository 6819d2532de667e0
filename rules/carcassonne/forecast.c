/*
 * Where the estimate goes by how many gaps a feature has, the forecast counts the tiles in the bag
 * that fit each. So it sees a follower that is trapped, and a feature that is about to be joined to
 * another and change hands.
 */
#include "rules/carcassonne/forecast.h"

#include "rules/carcassonne/appraisal.h"
#include "rules/carcassonne/estimate.h"
#include "rules/tiles/guessing.h"
#include "rules/tiles/joins.h"

static int majority_margin(const struct holders *holders)
{
    int most = 0, second = 0;

    for (int seat = 0; seat < MAX_TILE_SEATS; seat++) {
        int strength = holders->strength[seat];

        if (strength > second)
            second = strength < most ? strength : most;
        if (strength > most)
            most = strength;
    }
    return most - second;
}

/* Pays `times` an appraisal to its majority, less the risk from rivals that are not yet in sight.
 */
static void pay(const struct appraiser *appraiser, const struct appraisal *appraisal, float times,
                float *scores)
{
    const struct contest *contest = appraisal->contest;
    float risk =
        majority_margin(&appraisal->holders) > 1 ? contest->wide_risk : contest->narrow_risk;

    risk *= appraisal->openness * saturating(appraiser->turns, contest->risk_time);
    estimate_add(scores, appraisal->majority, times * appraisal->worth / (1 + risk));
}

static float chance_to_join(const void *context, int feature, struct candidates tiles)
{
    const struct appraiser *appraiser = context;
    const struct contest *contest = contest_for(appraiser, feature);
    float drawn = contest->joining_rate * tiles.closing / (float)appraiser->game->table.seats;

    return at_least_once(drawn) * saturating(tiles.closing, contest->spoiling * tiles.fitting);
}

static void pay_join(struct appraiser *appraiser, const struct join *join, float *scores)
{
    struct appraisal one = appraise(appraiser, join->low);
    struct appraisal other = appraise(appraiser, join->high);
    struct appraisal both = appraise_joined(appraiser, &one, &other);
    bool rivals = one.majority && other.majority && one.majority != other.majority;
    float chance = join->chance * (rivals ? both.contest->rival_join : both.contest->other_join);

    pay(appraiser, &both, chance, scores);
    pay(appraiser, &one, -chance, scores);
    pay(appraiser, &other, -chance, scores);
}

static void pay_joins(struct appraiser *appraiser, float *scores)
{
    struct joins joins;

    joins_find(&joins, &appraiser->outlook, chance_to_join, appraiser);
    for (int i = 0; i < joins.count; i++)
        pay_join(appraiser, &joins.pairs[i], scores);
}

static float worth_of_hand(const struct appraiser *appraiser, int seat, float returning)
{
    const struct hand *hand = &appraiser->weights->hand;
    int held = followers_in_hand(&appraiser->game->table, seat);
    float turns = appraiser->own_turns[seat];
    float need = hand->need + hand->need_a_turn * turns;
    float used = need * at_least_once(((float)held + hand->returning * returning) / need);
    float worth = hand->worth * saturating(turns, hand->time) * used;

    if (held > 0)
        worth += hand->ready * saturating(turns, hand->ready_time);
    if (seat == appraiser->next_seat && turns > 0)
        worth += hand->next_tile;
    return worth + hand->extra_turn * turns;
}

void carcassonne_forecast_by(const struct forecast_weights *weights, const struct carcassonne *game,
                             float *scores)
{
    const struct table *table = &game->table;
    float returning[MAX_TILE_SEATS] = {0};
    struct appraiser appraiser;
    struct visited met;

    if (!carcassonne_guess_start(game, scores))
        return;
    appraiser_start(&appraiser, weights, game);
    visited_clear(&met, table->board.segment_count);
    for (int cursor = 0, feature; (feature = next_manned_feature(table, &met, &cursor)) >= 0;) {
        struct appraisal appraisal = appraise(&appraiser, feature);

        pay(&appraiser, &appraisal, 1, scores);
        estimate_add(scores, appraisal.majority, -appraisal.ripe); /* the start has counted it */
        for (int seat = 0; seat < table->seats; seat++)
            returning[seat] += appraisal.release * (float)appraisal.holders.strength[seat];
    }
    pay_joins(&appraiser, scores);
    for (int seat = 0; seat < table->seats; seat++)
        scores[seat] += worth_of_hand(&appraiser, seat, returning[seat]);
}

void carcassonne_forecast(const void *state, float *scores)
{
    carcassonne_forecast_by(&carcassonne_weights, state, scores);
}
