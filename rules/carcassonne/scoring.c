#include "rules/carcassonne/scoring.h"

static int city_rate(const struct carcassonne *game, const struct feature_summary *city)
{
    if (!city->complete)
        return 1;
    return city->tiles == 2 ? game->options[OPTION_TWO_TILE_CITY] / 2 : 2;
}

void carcassonne_price(const struct carcassonne *game, const struct feature_summary *summary,
                       struct tally *tally)
{
    if (summary->terrain == &carcassonne_city) {
        int rate = city_rate(game, summary);
        int pennants = summary_count(summary, &carcassonne_pennant);

        tally_add(tally, "tile", summary->tiles, rate * summary->tiles);
        tally_add(tally, "pennant", pennants, rate * pennants);
    } else if (summary->terrain == &carcassonne_road) {
        int rate = summary->complete ? game->options[OPTION_ROAD_POINTS] : 1;

        tally_add(tally, "tile", summary->tiles, rate * summary->tiles);
    } else if (summary->terrain->closing == CLOSES_SURROUNDED) {
        tally_add(tally, summary->terrain->name, 1, 1);
        tally_add(tally, "neighbour", summary->tiles - 1, summary->tiles - 1);
    }
    FOR_EACH_HOOK (expansion, game, price)
        expansion->price(summary, tally);
}

static seat_set pay_majority(const struct carcassonne *game, const struct feature_summary *summary,
                             int first_figure, const struct scoreboard *scoreboard)
{
    struct holders holders = {0};
    struct payment payment;

    holders_add_from(&holders, &game->table, summary->feature, first_figure);
    payment_start(&payment, summary->terrain->name, summary, &holders);
    carcassonne_price(game, summary, &payment.tally);

    seat_set majority = holders_majority(&holders);
    scoreboard_pay(scoreboard, majority, &payment);
    return majority;
}

void carcassonne_clear_scored(struct carcassonne *game, const struct feature_summary *summary,
                              struct events *events)
{
    FOR_EACH_HOOK (expansion, game, completed)
        expansion->completed(game, summary, events);
    feature_return_figures(&game->table, summary->feature,
                           ALL_FIGURE_KINDS & ~carcassonne_declared.cornered_kinds, events);
}

void carcassonne_score_completed(struct carcassonne *game, int feature, struct events *events)
{
    struct table *table = &game->table;
    struct scoreboard scoreboard = table_scoreboard(table, events);
    bool manned = feature_is_manned(&table->board, feature);
    struct feature_summary summary;

    feature_summarize(&table->board, feature, &summary);
    if (manned)
        game->paid |= pay_majority(game, &summary, 0, &scoreboard);
    carcassonne_clear_scored(game, &summary, events);
}

struct feature_set carcassonne_due_features(const struct carcassonne *game)
{
    const struct board *board = &game->table.board;
    struct feature_set due;

    due.count = board->completed_count;
    memcpy(due.roots, board->completed, sizeof board->completed);
    FOR_EACH_HOOK (expansion, game, add_due_features)
        expansion->add_due_features(game, &due);
    return due;
}

void carcassonne_score_end(const struct table *table, const struct scoreboard *scoreboard)
{
    const struct carcassonne *game = carcassonne_of(table);
    const struct board *board = &game->table.board;
    struct visited met;
    struct feature_summary summary;

    visited_clear(&met, board->segment_count);
    for (int cursor = 0, feature;
         (feature = next_manned_feature(&game->table, &met, &cursor)) >= 0;) {
        if (segment_terrain(board, feature)->closing == CLOSES_NEVER)
            continue;
        feature_summarize(board, feature, &summary);
        pay_majority(game, &summary, cursor - 1, scoreboard);
    }
    carcassonne_score_farms(game, scoreboard);
    FOR_EACH_HOOK (expansion, game, score_end)
        expansion->score_end(game, scoreboard);
}

/* What any feature would pay a plain follower. */
static void price_any(const struct table *table, const struct feature_summary *summary,
                      struct tally *tally)
{
    const struct carcassonne *game = carcassonne_of(table);

    if (summary->terrain != &carcassonne_field)
        carcassonne_price(game, summary, tally);
    else if (game->options[OPTION_FARMS] != FARMS_NONE)
        carcassonne_price_farm(game, usual_farm(game, summary->feature, 1U << FOLLOWER), tally);
}

/* What a field pays depends on the kinds of figure that a seat has there. */
static int share(const struct table *table, const struct feature_summary *summary,
                 const struct holders *holders, int seat, int worth)
{
    struct tally tally = {0};

    if (!seat_in(holders_majority(holders), seat))
        return 0;
    if (summary->terrain != &carcassonne_field)
        return worth;
    carcassonne_price_farm(
        carcassonne_of(table),
        usual_farm(carcassonne_of(table), summary->feature, holders->kinds[seat]), &tally);
    return tally.points;
}

void carcassonne_describe_features(const void *state, struct writer *out)
{
    table_describe_features(state, &(struct pricing){price_any, .share = share}, out);
}
