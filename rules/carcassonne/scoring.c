#include "rules/carcassonne/scoring.h"

static int city_rate(const struct carcassonne *game, const struct survey *city)
{
    if (!city->complete)
        return 1;
    return city->tiles == 2 ? game->options[OPTION_TWO_TILE_CITY] / 2 : 2;
}

void carcassonne_price(const struct carcassonne *game, const struct survey *survey,
                       struct tally *tally)
{
    if (survey->terrain == &carcassonne_city) {
        int rate = city_rate(game, survey);
        int pennants = survey_count(survey, &carcassonne_pennant);

        tally_add(tally, "tile", survey->tiles, rate * survey->tiles);
        tally_add(tally, "pennant", pennants, rate * pennants);
    } else if (survey->terrain == &carcassonne_road) {
        int rate = survey->complete ? game->options[OPTION_ROAD_POINTS] : 1;

        tally_add(tally, "tile", survey->tiles, rate * survey->tiles);
    } else if (survey->terrain == &carcassonne_cloister) {
        tally_add(tally, "cloister", 1, 1);
        tally_add(tally, "neighbour", survey->tiles - 1, survey->tiles - 1);
    }
    FOR_EACH_HOOK (expansion, game, price)
        expansion->price(survey, tally);
}

static seat_set pay_majority(const struct carcassonne *game, const struct survey *survey,
                             int first_figure, const struct ledger *ledger)
{
    struct holders holders = {0};
    struct payment payment;

    holders_add_from(&holders, &game->table, survey->feature, first_figure);
    payment_start(&payment, survey->terrain->name, survey, &holders);
    carcassonne_price(game, survey, &payment.tally);

    seat_set majority = holders_majority(&holders);
    ledger_pay(ledger, majority, &payment);
    return majority;
}

void carcassonne_score_completed(struct carcassonne *game, int feature, struct events *events)
{
    struct table *table = &game->table;
    struct ledger ledger = table_ledger(table, events);
    bool manned = feature_is_manned(&table->board, feature);
    struct survey survey;

    if (!manned && !game->expansions[0])
        return;
    feature_survey(&table->board, feature, &survey);
    if (manned)
        game->paid |= pay_majority(game, &survey, 0, &ledger);
    FOR_EACH_HOOK (expansion, game, completed)
        expansion->completed(game, &survey, events);
    feature_return_figures(table, feature, ALL_FIGURE_KINDS, events);
}

void carcassonne_score_end(const struct table *table, const struct ledger *ledger)
{
    const struct carcassonne *game = carcassonne_of(table);
    const struct board *board = &game->table.board;
    struct visited met;
    struct survey survey;

    visited_clear(&met, board->segment_count);
    for (int cursor = 0, feature;
         (feature = next_manned_feature(&game->table, &met, &cursor)) >= 0;) {
        if (segment_terrain(board, feature) == &carcassonne_field)
            continue;
        feature_survey(board, feature, &survey);
        pay_majority(game, &survey, cursor - 1, ledger);
    }
    carcassonne_score_farms(game, ledger);
    FOR_EACH_HOOK (expansion, game, score_end)
        expansion->score_end(game, ledger);
}

/* What any feature would pay a plain follower. */
static void price_any(const struct table *table, const struct survey *survey, struct tally *tally)
{
    const struct carcassonne *game = carcassonne_of(table);

    if (survey->terrain != &carcassonne_field)
        carcassonne_price(game, survey, tally);
    else if (game->options[OPTION_FARMS] != FARMS_NONE)
        carcassonne_price_field(game, survey->feature, 1U << FOLLOWER, tally);
}

/* What a field pays depends on the kinds of figure that a seat has there. */
static int share(const struct table *table, const struct survey *survey,
                 const struct holders *holders, int seat, int worth)
{
    struct tally tally = {0};

    if (!seat_in(holders_majority(holders), seat))
        return 0;
    if (survey->terrain != &carcassonne_field)
        return worth;
    carcassonne_price_field(carcassonne_of(table), survey->feature, holders->kinds[seat], &tally);
    return tally.points;
}

void carcassonne_describe_features(const void *state, struct writer *out)
{
    table_describe_features(state, &(struct pricing){price_any, .share = share}, out);
}
