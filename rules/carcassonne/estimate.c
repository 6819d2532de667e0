/*
 * A guess at the final scores from what lies on the table: each manned feature by its chance to be
 * completed, each farm by the cities that it may come to feed, and the followers in hand.
 */
#include "rules/carcassonne/scoring.h"
#include "rules/tiles/guessing.h"

struct guess {
    const struct carcassonne *game;
    const struct table *table;
    float turns; /* that each seat has left */
    float *scores;
    float returning[MAX_TILE_SEATS]; /* followers that may be expected to come home */
};

static int price(const struct carcassonne *game, const struct survey *survey)
{
    struct tally tally;

    tally_clear(&tally);
    carcassonne_price(game, survey, &tally);
    return tally.points;
}

/* How many tiles a feature waits for, at the least. */
static int openings(const struct board *board, int feature)
{
    int open = board_nodes(board)[feature].open;

    return segment_terrain(board, feature) == &carcassonne_cloister ? open : (open + 2) / LANES;
}

static void guess_feature(struct guess *guess, int feature, const struct holders *holders)
{
    const struct board *board = &guess->table->board;
    struct survey survey;

    feature_survey(board, feature, &survey);

    int open = openings(board, feature);
    bool cloister = survey.terrain == &carcassonne_cloister;
    float chance = chance_to_complete(cloister ? (open + 1) / 2 : open, guess->turns);
    float now = (float)price(guess->game, &survey);

    survey.complete = true;
    survey.tiles += cloister ? open : open > 0;
    estimate_add(guess->scores, holders_majority(holders),
                 now + chance * ((float)price(guess->game, &survey) - now));
    for (int seat = 0; seat < guess->table->seats; seat++)
        guess->returning[seat] += chance * (float)holders->strength[seat];
}

static void guess_field(struct guess *guess, int field, const struct holders *holders)
{
    const struct board *board = &guess->table->board;
    struct bordered_cities cities;
    float fed = 0;

    cities_start(&cities, guess->game, field);
    for (int city; cities_next(&cities, &city);)
        fed += city == THE_TOWN ? 1 : chance_to_complete(openings(board, city), guess->turns);
    estimate_add(guess->scores, holders_majority(holders),
                 fed * (float)guess->game->options[OPTION_FIELD_POINTS]);
}

void carcassonne_estimate(const void *state, float *scores)
{
    const struct table *table = state;
    struct guess guess = {state, table, turns_left(table, ALL_PILES), scores, {0}};
    struct visited met;

    if (!estimate_start(table, scores))
        return;
    visited_clear(&met, table->board.segment_count);
    for (int cursor = 0, feature; (feature = next_manned_feature(table, &met, &cursor)) >= 0;) {
        struct holders holders = {0};

        holders_add_feature(&holders, table, feature);
        if (segment_terrain(&table->board, feature) == &carcassonne_field)
            guess_field(&guess, feature, &holders);
        else
            guess_feature(&guess, feature, &holders);
    }
    for (int seat = 0; seat < table->seats; seat++) {
        int held = table->supply[seat][FOLLOWER] + table->supply[seat][BIG_FOLLOWER];

        scores[seat] += worth_in_hand(held, 9, guess.turns) + guess.returning[seat];
    }
}
