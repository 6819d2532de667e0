/*
 * A guess at the final scores: forests and rivers by their chance to be completed, meadows and
 * systems by what they hold and may gain, and the figures and tiles still to be played.
 */
#include "rules/hunters_and_gatherers/scoring.h"
#include "rules/hunters_and_gatherers/scout.h"
#include "rules/hunters_and_gatherers/waters.h"
#include "rules/tiles/bag_odds.h"
#include "rules/tiles/prospect.h"

#define LAST_FOLLOWER_WORTH 9.0F
#define LAST_HUT_WORTH 7.0F
#define TILE_WORTH 3.0F       /* of having one more to lay */
#define FISH_AN_OPEN_END 2.0F /* that a system may gain there, early in the game */

static void guess_feature(const struct table *table, int feature, float turns, float *scores)
{
    struct holders holders = hunters_holders(table, feature);
    struct feature_summary summary;

    feature_summarize(&table->board, feature, &summary);
    if (summary.terrain == &hunters_meadow) {
        float now = (float)feature_price(table, &summary, hunters_price);

        estimate_add(scores, holders_majority(&holders), now * (1 + 0.4F * time_to_grow(turns)));
    } else if (summary.terrain->closing == CLOSES_AT_EDGES) {
        estimate_prospect(scores, &holders, feature_prospect(table, &summary, hunters_price, turns),
                          turns);
    }
}

static void guess_systems(const struct table *table, float turns, float *scores)
{
    struct river_system system;
    struct visited met;
    struct tally tally;

    visited_clear(&met, table->board.segment_count);
    for (int cursor = 0; next_settled_system(table, &met, &cursor, &system);) {
        struct holders huts = system_huts(&system, table);

        tally_clear(&tally);
        system_price(&system, &tally);
        estimate_add(scores, holders_majority(&huts),
                     (float)tally.points +
                         FISH_AN_OPEN_END * (float)system.open_ends * time_to_grow(turns));
    }
}

/* A laid tile's power is worth more than the figure that it binds, so it is laid early. */
static void guess_specials(const struct hunters *game, float turns, float *scores)
{
    static const float powers[SPECIAL_TILES] = {
        [SCOUT_TILE] = 12, [DUG_OUT_TILE] = 10, [AGRICULTURE_TILE] = 8};
    int points[MAX_TILE_SEATS] = {0};

    scout_score_end(game, &(struct scoreboard){&game->table, points, NULL});
    for (int seat = 0; seat < game->table.seats; seat++)
        scores[seat] += (float)points[seat];
    for (int i = 0; i < SPECIAL_TILES; i++) {
        const struct special *special = &game->scouting.specials[i];

        if (special->owner != NOBODY)
            scores[special->owner] +=
                time_to_grow(turns) * (special->post == NOT_LAID ? 2 * TILE_WORTH : powers[i]);
    }
}

void hunters_estimate(const void *state, float *scores)
{
    const struct hunters *game = state;
    const struct table *table = &game->table;
    float turns = turns_left(table, 1 << PILE_LAND);
    struct visited met;

    if (!estimate_start(table, scores))
        return;
    visited_clear(&met, table->board.segment_count);
    for (int cursor = 0, feature; (feature = next_manned_feature(table, &met, &cursor)) >= 0;)
        guess_feature(table, feature, turns, scores);
    guess_systems(table, turns, scores);
    if (game->scouting.in_play)
        guess_specials(game, turns, scores);
    for (int seat = 0; seat < table->seats; seat++)
        scores[seat] += worth_in_hand(table->supply[seat][FOLLOWER], LAST_FOLLOWER_WORTH, turns) +
                        worth_in_hand(table->supply[seat][HUT], LAST_HUT_WORTH, turns);
    if (table->actor == CHANCE && (table->step->number == STEP_BONUS || game->scouting.refused))
        scores[table->mover] += TILE_WORTH;
}

void hunters_forecast(const void *state, float *scores)
{
    hunters_estimate(state, scores);
    estimate_add_bag_odds(scores, state, 1 << PILE_LAND, hunters_price);
}
