#include "rules/hunters_and_gatherers/scoring.h"

#include "rules/hunters_and_gatherers/meadows.h"
#include "rules/hunters_and_gatherers/scout.h"
#include "rules/hunters_and_gatherers/waters.h"

enum { FOREST_POINTS = 2, MUSHROOMS_POINTS = 3 };

void hunters_price(const struct table *table, const struct feature_summary *summary,
                   struct tally *tally)
{
    if (summary->terrain == &hunters_meadow) {
        meadow_price(table, summary, tally);
    } else if (summary->terrain == &hunters_forest && summary->complete) {
        tally_add(tally, "tile", summary->tiles, FOREST_POINTS * summary->tiles);
        tally_marks(tally, summary, &hunters_marks[MUSHROOMS], MUSHROOMS_POINTS);
    } else if (summary->terrain == &hunters_river && summary->complete) {
        int fish = summary_count(summary, &hunters_marks[FISH]) +
                   fish_at_ends(&table->board, summary->feature);

        tally_add(tally, "tile", summary->tiles, summary->tiles);
        tally_add(tally, "fish", fish, fish);
    }
}

struct holders hunters_holders(const struct table *table, int feature)
{
    bool huts_count = segment_terrain(&table->board, feature) == &hunters_meadow;
    int missing = board_figure_counts(&table->board)[feature];
    struct holders holders = {0};

    for (const struct figure *figure = table_figures(table); missing > 0; figure++) {
        if (figure_feature(table, figure) == feature) {
            holders.strength[figure->seat] += figure->kind == FOLLOWER || huts_count;
            missing--;
        }
    }
    return holders;
}

static void score_feature(const struct table *table, int feature,
                          const struct scoreboard *scoreboard)
{
    struct holders holders = hunters_holders(table, feature);
    struct feature_summary summary;

    if (!holders_majority(&holders))
        return;
    feature_summarize(&table->board, feature, &summary);
    scoreboard_pay_majority(scoreboard, &summary, &holders, hunters_price);
    if (summary.terrain == &hunters_river)
        scout_river_scored(hunters_of(table), feature, scoreboard);
}

bool hunters_score_completed(struct table *table, struct events *events)
{
    struct scoreboard scoreboard = table_scoreboard(table, events);

    for (int i = 0; i < table->board.completed_count; i++) {
        score_feature(table, table->board.completed[i], &scoreboard);
        feature_return_figures(table, table->board.completed[i], 1 << FOLLOWER, events);
    }
    return false;
}

static void score_systems(const struct table *table, const struct scoreboard *scoreboard)
{
    struct river_system system;
    struct visited met;
    struct payment payment;

    visited_clear(&met, table->board.segment_count);
    for (int cursor = 0; next_settled_system(table, &met, &cursor, &system);) {
        struct holders huts = system_huts(&system, table);

        payment_start(&payment, system.summary.terrain->name, &system.summary, &huts);
        system_price(&system, &payment.tally);
        scoreboard_pay(scoreboard, holders_majority(&huts), &payment);
    }
}

/* A complete feature is still manned only when this is asked in the middle of a turn. */
void hunters_score_end(const struct table *table, const struct scoreboard *scoreboard)
{
    const struct board *board = &table->board;
    struct visited met;

    visited_clear(&met, board->segment_count);
    for (int cursor = 0, feature; (feature = next_manned_feature(table, &met, &cursor)) >= 0;)
        if (segment_terrain(board, feature) == &hunters_meadow ||
            feature_is_complete(board, feature))
            score_feature(table, feature, scoreboard);
    score_systems(table, scoreboard);
    scout_score_end(hunters_of(table), scoreboard);
}

static void price_system(const struct table *table, const struct feature_summary *summary,
                         struct tally *tally)
{
    struct river_system system;

    system_explore(&system, &table->board, summary->feature);
    system_price(&system, tally);
}

static void describe_system(const struct table *table, int segment, struct visited *met,
                            struct writer *out)
{
    struct river_system system;
    struct visited tiles;

    system_explore(&system, &table->board, segment);
    visited_clear(&tiles, table->board.tile_count);
    FOR_EACH_SUMMARY_SEGMENT (part, &table->board, &system.summary) {
        visit(met, part);
        system.summary.tiles += visit(&tiles, board_nodes(&table->board)[part].tile);
    }

    struct holders huts = system_huts(&system, table);
    feature_describe(table, &system.summary, &huts, &(struct pricing){.price = price_system}, out);
}

/* A lake is listed only as a part of its system. */
void hunters_describe_features(const void *state, struct writer *out)
{
    const struct table *table = state;
    const struct board *board = &table->board;
    struct visited met;
    struct feature_summary summary;

    visited_clear(&met, board->segment_count);
    for (int segment = 0; segment < board->segment_count; segment++) {
        const struct terrain *terrain = segment_terrain(board, segment);

        if (is_water(terrain) && visit(&met, segment))
            describe_system(table, segment, &met, out);
        if (terrain == &hunters_lake || feature_of(board, segment) != segment)
            continue;

        struct holders holders = hunters_holders(table, segment);
        feature_summarize(board, segment, &summary);
        feature_describe(table, &summary, &holders, &(struct pricing){.price = hunters_price}, out);
    }
}
