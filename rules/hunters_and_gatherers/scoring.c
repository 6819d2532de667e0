#include "rules/hunters_and_gatherers/scoring.h"

#include "rules/hunters_and_gatherers/meadows.h"
#include "rules/hunters_and_gatherers/scout.h"
#include "rules/hunters_and_gatherers/waters.h"

enum { FOREST_POINTS = 2, MUSHROOMS_POINTS = 3 };

void hunters_price(const struct table *table, const struct survey *survey, struct tally *tally)
{
    if (survey->terrain == &hunters_meadow) {
        meadow_price(table, survey, tally);
    } else if (survey->terrain == &hunters_forest && survey->complete) {
        tally_add(tally, "tile", survey->tiles, FOREST_POINTS * survey->tiles);
        tally_marks(tally, survey, &hunters_marks[MUSHROOMS], MUSHROOMS_POINTS);
    } else if (survey->terrain == &hunters_river && survey->complete) {
        int fish = survey_count(survey, &hunters_marks[FISH]) +
                   fish_at_ends(&table->board, survey->feature);

        tally_add(tally, "tile", survey->tiles, survey->tiles);
        tally_add(tally, "fish", fish, fish);
    }
}

struct holders hunters_holders(const struct table *table, int feature)
{
    bool huts_count = segment_terrain(&table->board, feature) == &hunters_meadow;
    int missing = board_crowds(&table->board)[feature];
    struct holders holders = {0};

    for (const struct figure *figure = table_figures(table); missing > 0; figure++) {
        if (figure_feature(table, figure) == feature) {
            holders.strength[figure->seat] += figure->kind == FOLLOWER || huts_count;
            missing--;
        }
    }
    return holders;
}

static void score_feature(const struct table *table, int feature, const struct ledger *ledger)
{
    struct holders holders = hunters_holders(table, feature);
    struct survey survey;

    if (!holders_majority(&holders))
        return;
    feature_survey(&table->board, feature, &survey);
    ledger_pay_majority(ledger, &survey, &holders, hunters_price);
    if (survey.terrain == &hunters_river)
        scout_river_scored(hunters_of(table), feature, ledger);
}

bool hunters_score_completed(struct table *table, struct events *events)
{
    struct ledger ledger = table_ledger(table, events);

    for (int i = 0; i < table->board.completed_count; i++) {
        score_feature(table, table->board.completed[i], &ledger);
        feature_return_figures(table, table->board.completed[i], 1 << FOLLOWER, events);
    }
    return false;
}

static void score_systems(const struct table *table, const struct ledger *ledger)
{
    struct river_system system;
    struct visited met;
    struct payment payment;

    visited_clear(&met, table->board.segment_count);
    for (int cursor = 0; next_settled_system(table, &met, &cursor, &system);) {
        struct holders huts = system_huts(&system, table);

        payment_start(&payment, system.survey.terrain->name, &system.survey, &huts);
        system_price(&system, &payment.tally);
        ledger_pay(ledger, holders_majority(&huts), &payment);
    }
}

/* A complete feature is still manned only when this is asked in the middle of a turn. */
void hunters_score_end(const struct table *table, const struct ledger *ledger)
{
    const struct board *board = &table->board;
    struct visited met;

    visited_clear(&met, board->segment_count);
    for (int cursor = 0, feature; (feature = next_manned_feature(table, &met, &cursor)) >= 0;)
        if (segment_terrain(board, feature) == &hunters_meadow ||
            feature_is_complete(board, feature))
            score_feature(table, feature, ledger);
    score_systems(table, ledger);
    scout_score_end(hunters_of(table), ledger);
}

static void price_system(const struct table *table, const struct survey *survey,
                         struct tally *tally)
{
    struct river_system system;

    system_explore(&system, &table->board, survey->feature);
    system_price(&system, tally);
}

static void describe_system(const struct table *table, int segment, struct visited *met,
                            struct writer *out)
{
    struct river_system system;
    struct visited tiles;

    system_explore(&system, &table->board, segment);
    visited_clear(&tiles, table->board.tile_count);
    FOR_EACH_SURVEYED_SEGMENT (part, &table->board, &system.survey) {
        visit(met, part);
        system.survey.tiles += visit(&tiles, board_nodes(&table->board)[part].tile);
    }

    struct holders huts = system_huts(&system, table);
    feature_describe(table, &system.survey, &huts, &(struct pricing){.price = price_system}, out);
}

/* A lake is listed only as a part of its system. */
void hunters_describe_features(const void *state, struct writer *out)
{
    const struct table *table = state;
    const struct board *board = &table->board;
    struct visited met;
    struct survey survey;

    visited_clear(&met, board->segment_count);
    for (int segment = 0; segment < board->segment_count; segment++) {
        const struct terrain *terrain = segment_terrain(board, segment);

        if (is_water(terrain) && visit(&met, segment))
            describe_system(table, segment, &met, out);
        if (terrain == &hunters_lake || feature_of(board, segment) != segment)
            continue;

        struct holders holders = hunters_holders(table, segment);
        feature_survey(board, segment, &survey);
        feature_describe(table, &survey, &holders, &(struct pricing){.price = hunters_price}, out);
    }
}
