/*
 * Where the estimate goes by how many gaps a feature has, the forecast counts the tiles in the bag
 * that fit each. So it sees a follower that is trapped, and a feature that is about to be joined to
 * another and change hands.
 */
#include "rules/carcassonne/forecast.h"

#include "rules/carcassonne/estimate.h"
#include "rules/carcassonne/evaluation.h"
#include "rules/tiles/estimate.h"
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

/* Pays `times` an evaluation to its majority, less the risk from rivals that are not yet in sight.
 */
static void pay(const struct evaluator *evaluator, const struct evaluation *evaluation, float times,
                float *scores)
{
    const struct growth_weights *contest = evaluation->contest;
    float risk =
        majority_margin(&evaluation->holders) > 1 ? contest->wide_risk : contest->narrow_risk;

    risk *= evaluation->openness * saturating(evaluator->turns, contest->risk_time);
    estimate_add(scores, evaluation->majority, times * evaluation->worth / (1 + risk));
}

static float chance_to_join(const void *context, int feature, struct candidates tiles)
{
    const struct evaluator *evaluator = context;
    const struct growth_weights *contest = contest_for(evaluator, feature);
    float drawn = contest->joining_rate * tiles.closing / (float)evaluator->game->table.seats;

    return at_least_once(drawn) * saturating(tiles.closing, contest->spoiling * tiles.fitting);
}

static void pay_join(struct evaluator *evaluator, const struct join *join, float *scores)
{
    struct evaluation one = evaluate(evaluator, join->low);
    struct evaluation other = evaluate(evaluator, join->high);
    struct evaluation both = evaluate_joined(evaluator, &one, &other);
    bool rivals = one.majority && other.majority && one.majority != other.majority;
    float chance = join->chance * (rivals ? both.contest->rival_join : both.contest->other_join);

    pay(evaluator, &both, chance, scores);
    pay(evaluator, &one, -chance, scores);
    pay(evaluator, &other, -chance, scores);
}

static void pay_joins(struct evaluator *evaluator, float *scores)
{
    struct joins joins;

    joins_find(&joins, &evaluator->bag_index, chance_to_join, evaluator);
    for (int i = 0; i < joins.count; i++)
        pay_join(evaluator, &joins.pairs[i], scores);
}

static float worth_of_hand(const struct evaluator *evaluator, int seat, float returning)
{
    const struct supply_weights *hand = &evaluator->weights->hand;
    int held = followers_in_hand(&evaluator->game->table, seat);
    float turns = evaluator->own_turns[seat];
    float need = hand->need + hand->need_a_turn * turns;
    float used = need * at_least_once(((float)held + hand->returning * returning) / need);
    float worth = hand->worth * saturating(turns, hand->time) * used;

    if (held > 0)
        worth += hand->ready * saturating(turns, hand->ready_time);
    if (seat == evaluator->next_seat && turns > 0)
        worth += hand->next_tile;
    return worth + hand->extra_turn * turns;
}

void carcassonne_forecast_by(const struct forecast_weights *weights, const struct carcassonne *game,
                             float *scores)
{
    const struct table *table = &game->table;
    float returning[MAX_TILE_SEATS] = {0};
    struct evaluator evaluator;
    struct visited met;

    if (!carcassonne_guess_start(game, scores))
        return;
    evaluator_start(&evaluator, weights, game);
    visited_clear(&met, table->board.segment_count);
    for (int cursor = 0, feature; (feature = next_manned_feature(table, &met, &cursor)) >= 0;) {
        struct evaluation evaluation = evaluate(&evaluator, feature);

        pay(&evaluator, &evaluation, 1, scores);
        estimate_add(scores, evaluation.majority,
                     -evaluation.secured); /* the start has counted it */
        for (int seat = 0; seat < table->seats; seat++)
            returning[seat] += evaluation.release * (float)evaluation.holders.strength[seat];
    }
    pay_joins(&evaluator, scores);
    for (int seat = 0; seat < table->seats; seat++)
        scores[seat] += worth_of_hand(&evaluator, seat, returning[seat]);
}

void carcassonne_forecast(const void *state, float *scores)
{
    carcassonne_forecast_by(&carcassonne_weights, state, scores);
}
