/*
 * A guess at the final scores from what lies on the table: each manned feature by its chance to be
 * completed, each farm by the cities that it may come to feed, and the figures in hand.
 */
#include "rules/carcassonne/estimate.h"

#include "rules/tiles/bag_index.h"
#include "rules/tiles/estimate.h"

/* In points, with many turns to go. */
#define LAST_FOLLOWER 20.0F
#define RETURNING_FOLLOWER 3.0F
#define FURTHER_TILE 4.0F

static void guess_awards(const struct carcassonne *game, float turns, float *scores)
{
    int awards[MAX_TILE_SEATS] = {0};

    FOR_EACH_HOOK (expansion, game, score_end)
        expansion->score_end(game, &(struct scoreboard){&game->table, awards, NULL});
    for (int seat = 0; seat < game->table.seats; seat++)
        scores[seat] += (float)awards[seat] * award_share(turns);
}

bool carcassonne_guess_start(const struct carcassonne *game, float *scores)
{
    const struct table *table = &game->table;
    float turns = turns_left(table, ALL_PILES);
    int farm_points[MAX_TILE_SEATS] = {0};

    if (!estimate_start(table, scores))
        return false;
    carcassonne_score_farms(game, &(struct scoreboard){table, farm_points, NULL});
    for (int seat = 0; seat < table->seats; seat++)
        scores[seat] += (float)farm_points[seat];
    guess_awards(game, turns, scores);
    FOR_EACH_HOOK (expansion, game, estimate)
        expansion->estimate(game, turns, scores);
    return true;
}

static float price(const struct carcassonne *game, const struct feature_summary *summary)
{
    struct tally tally;

    tally_clear(&tally);
    carcassonne_price(game, summary, &tally);
    return (float)tally.points;
}

struct stakes carcassonne_stakes(const struct carcassonne *game, int feature, int gaps)
{
    struct feature_summary summary;

    feature_summarize(&game->table.board, feature, &summary);

    float now = price(game, &summary);

    summary.complete = true;
    summary.tiles += gaps;
    return (struct stakes){now, price(game, &summary)};
}

static void guess_feature(const struct carcassonne *game, int feature,
                          const struct holders *holders, float turns, float *scores)
{
    struct gap gaps[MAX_GAPS];
    int count = feature_gaps(&game->table.board, feature, gaps);
    struct stakes stakes = carcassonne_stakes(game, feature, count);
    /* Most tiles will do beside a cloister. */
    bool cloister = segment_terrain(&game->table.board, feature)->closing == CLOSES_SURROUNDED;
    float chance = chance_to_complete(cloister ? (count + 1) / 2 : count, turns);

    estimate_add(scores, holders_majority(holders),
                 stakes.now + chance * (stakes.complete - stakes.now));
    for (int seat = 0; seat < game->table.seats; seat++)
        scores[seat] += RETURNING_FOLLOWER * chance * (float)holders->strength[seat];
}

float carcassonne_hoped_cities(const struct carcassonne *game, int field, float turns)
{
    struct bordered_cities cities;
    struct gap gaps[MAX_GAPS];
    float hoped = 0;

    cities_start(&cities, game, field);
    for (int city; cities_next(&cities, &city);)
        if (city != THE_TOWN && !feature_is_complete(&game->table.board, city))
            hoped += chance_to_complete(feature_gaps(&game->table.board, city, gaps), turns);
    return hoped;
}

void carcassonne_estimate(const void *state, float *scores)
{
    const struct carcassonne *game = state;
    const struct table *table = state;
    float turns = turns_left(table, ALL_PILES);
    struct visited met;

    if (!carcassonne_guess_start(game, scores))
        return;
    visited_clear(&met, table->board.segment_count);
    for (int cursor = 0, feature; (feature = next_manned_feature(table, &met, &cursor)) >= 0;) {
        struct holders holders = {0};

        holders_add_feature(&holders, table, feature);
        if (segment_terrain(&table->board, feature) == &carcassonne_field)
            estimate_add(scores, holders_majority(&holders),
                         carcassonne_hoped_cities(game, feature, turns) *
                             (float)game->options[OPTION_FIELD_POINTS]);
        else if (!segment_terrain(&table->board, feature)->never_pays)
            guess_feature(game, feature, &holders, turns, scores);
    }
    for (int seat = 0; seat < table->seats; seat++)
        scores[seat] += worth_in_hand(followers_in_hand(table, seat), LAST_FOLLOWER, turns);
    if (table->actor == CHANCE && game->turn_tiles > 0 && turns > 0)
        scores[table->mover] += FURTHER_TILE;
}
