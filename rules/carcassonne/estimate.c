/*
 * A guess at the final scores from what lies on the table: each manned feature by its chance to be
 * completed, each farm by the cities that it may come to feed, and the figures in hand.
 */
#include "rules/carcassonne/estimate.h"

#include "rules/tiles/guessing.h"
#include "rules/tiles/outlook.h"

/* In points, with many turns to go. */
#define LAST_FOLLOWER 20.0F
#define RETURNING_FOLLOWER 3.0F
#define BIG_FOLLOWER_IN_HAND 2.5F /* more than a plain one */
#define PIG_IN_HAND 3.0F
#define BUILDER_AT_WORK 3.0F
#define FOLLOWER_IN_TOWN 5.0F
#define SECOND_TILE 4.0F

/* Goods, titles and the fairy may yet change hands, and the more so the longer the game lasts. */
static void guess_awards(const struct carcassonne *game, float turns, float *scores)
{
    int awards[MAX_TILE_SEATS] = {0};

    FOR_EACH_HOOK (expansion, game, score_end)
        expansion->score_end(game, &(struct ledger){&game->table, awards, NULL});
    for (int seat = 0; seat < game->table.seats; seat++)
        scores[seat] += (float)awards[seat] * (1 - 0.6F * turns / (turns + 15));
}

/* Followers that are neither in hand nor on the land wait in the City, to come out when it pays. */
static void guess_figures(const struct table *table, float turns, float *scores)
{
    int on_land[MAX_TILE_SEATS] = {0};
    int followers = table->full_supply[FOLLOWER] + table->full_supply[BIG_FOLLOWER];
    float future = turns / (turns + 5);

    for (int i = 0; i < table->figure_count; i++)
        on_land[table_figures(table)[i].seat] +=
            figure_is_follower(table, &table_figures(table)[i]);
    for (int seat = 0; seat < table->seats; seat++) {
        const uint8_t *held = table->supply[seat];
        int waiting = followers - followers_in_hand(table, seat) - on_land[seat];

        scores[seat] +=
            future * (BIG_FOLLOWER_IN_HAND * held[BIG_FOLLOWER] + PIG_IN_HAND * held[PIG] +
                      BUILDER_AT_WORK * (table->full_supply[BUILDER] - held[BUILDER]));
        if (table->step->number < STEP_LAST_REDEPLOY)
            scores[seat] += worth_in_hand(waiting, FOLLOWER_IN_TOWN, turns + 10);
    }
}

bool carcassonne_guess_start(const struct carcassonne *game, float *scores)
{
    const struct table *table = &game->table;
    float turns = turns_left(table, ALL_PILES);
    int harvests[MAX_TILE_SEATS] = {0};

    if (!estimate_start(table, scores))
        return false;
    carcassonne_score_farms(game, &(struct ledger){table, harvests, NULL});
    for (int seat = 0; seat < table->seats; seat++)
        scores[seat] += (float)harvests[seat];
    if (game->expansions[0]) {
        guess_awards(game, turns, scores);
        guess_figures(table, turns, scores);
    }
    return true;
}

static float price(const struct carcassonne *game, const struct survey *survey)
{
    struct tally tally;

    tally_clear(&tally);
    carcassonne_price(game, survey, &tally);
    return (float)tally.points;
}

struct stakes carcassonne_stakes(const struct carcassonne *game, int feature, int gaps)
{
    struct survey survey;

    feature_survey(&game->table.board, feature, &survey);

    float now = price(game, &survey);

    survey.complete = true;
    survey.tiles += gaps;
    return (struct stakes){now, price(game, &survey)};
}

static void guess_feature(const struct carcassonne *game, int feature,
                          const struct holders *holders, float turns, float *scores)
{
    struct gap gaps[MOST_GAPS];
    int count = feature_gaps(&game->table.board, feature, gaps);
    struct stakes stakes = carcassonne_stakes(game, feature, count);
    /* Most tiles will do beside a cloister. */
    bool cloister = segment_terrain(&game->table.board, feature) == &carcassonne_cloister;
    float chance = chance_to_complete(cloister ? (count + 1) / 2 : count, turns);

    estimate_add(scores, holders_majority(holders),
                 stakes.now + chance * (stakes.complete - stakes.now));
    for (int seat = 0; seat < game->table.seats; seat++)
        scores[seat] += RETURNING_FOLLOWER * chance * (float)holders->strength[seat];
}

/* What a farm may earn from the cities that are not yet complete. */
static float hoped_harvest(const struct carcassonne *game, int field, float turns)
{
    struct bordered_cities cities;
    struct gap gaps[MOST_GAPS];
    float hoped = 0;

    cities_start(&cities, game, field);
    for (int city; cities_next(&cities, &city);)
        if (city != THE_TOWN && !feature_is_complete(&game->table.board, city))
            hoped += chance_to_complete(feature_gaps(&game->table.board, city, gaps), turns);
    return hoped * (float)game->options[OPTION_FIELD_POINTS];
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
            estimate_add(scores, holders_majority(&holders), hoped_harvest(game, feature, turns));
        else
            guess_feature(game, feature, &holders, turns, scores);
    }
    for (int seat = 0; seat < table->seats; seat++)
        scores[seat] += worth_in_hand(followers_in_hand(table, seat), LAST_FOLLOWER, turns);
    if (table->actor == CHANCE && game->turn_tiles > 0 && turns > 0)
        scores[table->mover] += SECOND_TILE;
}
