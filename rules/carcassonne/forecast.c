/*
 * Where the estimate goes by how many gaps a feature has, the forecast counts the tiles in the bag
 * that fit each. So it sees a follower that is trapped, and a feature that is about to be joined to
 * another and change hands.
 */
#include "rules/carcassonne/forecast.h"

#include "rules/carcassonne/estimate.h"
#include "rules/carcassonne/prospects.h"
#include "rules/tiles/guessing.h"

enum { MOST_JOINS = 64 };

/* The pairs of features that one tile could join. */
struct joins {
    int count;
    struct join {
        int low, high;
        float miss; /* the chance that it happens on no square */
    } pairs[MOST_JOINS];
};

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

/* Pays `times` a prospect to its majority, less the risk from rivals that are not yet in sight. */
static void pay(const struct prospects *prospects, const struct prospect *prospect, float times,
                float *scores)
{
    const struct contest *contest = prospect->contest;
    float risk =
        majority_margin(&prospect->holders) > 1 ? contest->wide_risk : contest->narrow_risk;

    risk *= prospect->openness * saturating(prospects->turns, contest->risk_time);
    estimate_add(scores, prospect->majority, times * prospect->worth / (1 + risk));
}

static void note_meeting(const struct prospects *prospects, const struct meeting *meeting,
                         struct joins *joins)
{
    const struct contest *contest = contest_for(prospects, meeting->features[0]);
    struct candidates tiles = outlook_joiners(&prospects->outlook, meeting);
    bool swapped = meeting->features[0] > meeting->features[1];
    int low = meeting->features[swapped], high = meeting->features[!swapped], index = 0;
    float drawn = contest->joining_rate * tiles.closing / (float)prospects->game->table.seats;

    while (index < joins->count &&
           (joins->pairs[index].low != low || joins->pairs[index].high != high))
        index++;
    if (tiles.closing == 0 || index == MOST_JOINS)
        return;
    if (index == joins->count)
        joins->pairs[joins->count++] = (struct join){low, high, 1};
    joins->pairs[index].miss *=
        1 - at_least_once(drawn) * saturating(tiles.closing, contest->spoiling * tiles.fitting);
}

static void pay_join(struct prospects *prospects, const struct join *join, float *scores)
{
    struct prospect one = prospect_of(prospects, join->low);
    struct prospect other = prospect_of(prospects, join->high);
    struct prospect both = prospect_of_both(prospects, &one, &other);
    bool rivals = one.majority && other.majority && one.majority != other.majority;
    float chance =
        (1 - join->miss) * (rivals ? both.contest->rival_join : both.contest->other_join);

    pay(prospects, &both, chance, scores);
    pay(prospects, &one, -chance, scores);
    pay(prospects, &other, -chance, scores);
}

static void pay_joins(struct prospects *prospects, float *scores)
{
    const struct board *board = prospects->board;
    struct meeting meetings[MOST_MEETINGS];
    struct joins joins;

    joins.count = 0;
    for (int place = next_nook(board, 0); place != NOT_OPEN; place = next_nook(board, place + 1))
        for (int i = place_meetings(board, place, meetings) - 1; i >= 0; i--)
            note_meeting(prospects, &meetings[i], &joins);
    for (int i = 0; i < joins.count; i++)
        pay_join(prospects, &joins.pairs[i], scores);
}

static float worth_of_hand(const struct prospects *prospects, int seat, float returning)
{
    const struct hand *hand = &prospects->weights->hand;
    int held = followers_in_hand(&prospects->game->table, seat);
    float turns = prospects->own_turns[seat];
    float need = hand->need + hand->need_a_turn * turns;
    float used = need * at_least_once(((float)held + hand->returning * returning) / need);
    float worth = hand->worth * saturating(turns, hand->time) * used;

    if (held > 0)
        worth += hand->ready * saturating(turns, hand->ready_time);
    if (seat == prospects->next_seat && turns > 0)
        worth += hand->next_tile;
    return worth + hand->extra_turn * turns;
}

void carcassonne_forecast_by(const struct forecast_weights *weights, const struct carcassonne *game,
                             float *scores)
{
    const struct table *table = &game->table;
    float returning[MAX_TILE_SEATS] = {0};
    struct prospects prospects;
    struct visited met;

    if (!carcassonne_guess_start(game, scores))
        return;
    prospects_start(&prospects, weights, game);
    visited_clear(&met, table->board.segment_count);
    for (int cursor = 0, feature; (feature = next_manned_feature(table, &met, &cursor)) >= 0;) {
        struct prospect prospect = prospect_of(&prospects, feature);

        pay(&prospects, &prospect, 1, scores);
        estimate_add(scores, prospect.majority, -prospect.ripe); /* the start has counted it */
        for (int seat = 0; seat < table->seats; seat++)
            returning[seat] += prospect.release * (float)prospect.holders.strength[seat];
    }
    pay_joins(&prospects, scores);
    for (int seat = 0; seat < table->seats; seat++)
        scores[seat] += worth_of_hand(&prospects, seat, returning[seat]);
}

void carcassonne_forecast(const void *state, float *scores)
{
    carcassonne_forecast_by(&carcassonne_weights, state, scores);
}
