#include "rules/city/scoring.h"

#include "rules/city/chain.h"
#include "rules/city/guards.h"

enum { LONG_STREET = 4, MARKET_POINTS = 2 };

/* The market that reaches a side of the tile at x,y, as a segment, or -1. */
static int market_at(const struct board *board, int x, int y, int side)
{
    int tile = board_tile_at(board, x, y);
    if (tile == NO_TILE)
        return -1;

    const struct laid *laid = &board_tiles(board)[tile];
    const struct tile *face = laid_face(board, laid);
    int index = tile_segment_at(face, laid->turns, side);
    return index >= 0 && face->segments[index].terrain == &city_market ? laid->first + index : -1;
}

/* The markets that a segment touches, on its own tile or across an edge, and that are not yet
 * `met`. A market fills its edge, so one half of an edge stands for the whole. */
static int count_new_markets(const struct board *board, int segment, struct visited *met)
{
    const struct laid *laid = segment_tile(board, segment);
    spot_set spots = spots_turned(segment_face(board, segment)->spots, laid->turns);
    int count = 0;

    for (int other = laid->first; other < laid_end(board, laid); other++)
        if (segment_borders(board, segment, other))
            count += visit(met, feature_of(board, other));
    for (int side = 0; side < SIDES; side++) {
        if (!(spots & spot_only(SPOT_NNW + 2 * side)))
            continue;

        int market = market_at(board, laid->x + around[side].x, laid->y + around[side].y, side ^ 2);
        count += market >= 0 && visit(met, feature_of(board, market));
    }
    return count;
}

static void price_residential(const struct board *board, int feature, struct tally *tally)
{
    struct visited met;
    int markets = 0;

    visited_clear(&met, board->segment_count);
    FOR_EACH_SEGMENT (segment, board, feature)
        markets += count_new_markets(board, segment, &met);
    tally_add(tally, "market", markets, MARKET_POINTS * markets);
}

void city_price(const struct table *table, const struct feature_summary *summary,
                struct tally *tally)
{
    int tiles = summary->tiles;

    if (summary->terrain == &city_residential) {
        price_residential(&table->board, summary->feature, tally);
    } else if (summary->terrain == &city_street) {
        tally_add(tally, "tile", tiles, tiles >= LONG_STREET ? 2 * tiles : tiles);
    } else {
        tally_add(tally, "tile", tiles, tiles);
        tally_add(tally, "further_kind", summary->mark_kinds - 1,
                  (summary->mark_kinds - 1) * tiles);
    }
}

/* What a feature would pay now. */
static int city_worth(const struct table *table, const struct feature_summary *summary)
{
    return summary->complete || summary->terrain == &city_residential
               ? feature_price(table, summary, city_price)
               : 0;
}

static void pay(const struct scoreboard *scoreboard, const struct feature_summary *summary)
{
    struct holders holders = {0};

    holders_add_feature(&holders, scoreboard->table, summary->feature);
    scoreboard_pay_majority(scoreboard, summary, &holders, city_price);
}

bool city_score_finished(struct table *table, struct events *events)
{
    struct scoreboard scoreboard = table_scoreboard(table, events);
    bool paid = false;

    /* Sending figures home moves the next one into this place. */
    for (int i = 0; i < table->figure_count;) {
        int feature = figure_feature(table, &table_figures(table)[i]);
        struct feature_summary summary;

        if (!feature_is_complete(&table->board, feature)) {
            i++;
            continue;
        }
        feature_summarize(&table->board, feature, &summary);
        pay(&scoreboard, &summary);
        feature_return_figures(table, feature, ALL_FIGURE_KINDS, events);
        paid = true;
    }
    return paid;
}

/* For each figure, the open edges of its street or market that closing the ring would end. */
static void count_ring_edges(const struct table *table, int *edges)
{
    const struct board *board = &table->board;

    FOR_EACH_OPEN_EDGE (open, city_of(table)) {
        const struct laid *laid = wall_tile(board, open.edge);
        int index = tile_segment_at(laid_face(board, laid), laid->turns, open.edge.side);
        int feature = index < 0 ? -1 : feature_of(board, laid->first + index);

        for (int i = 0; feature >= 0 && i < table->figure_count; i++)
            edges[i] += figure_feature(table, &table_figures(table)[i]) == feature;
    }
}

void city_score_end(const struct table *table, const struct scoreboard *scoreboard)
{
    int ring_edges[CITY_SEATS * CITY_FOLLOWERS] = {0};
    struct visited met;

    count_ring_edges(table, ring_edges);
    visited_clear(&met, table->board.segment_count);
    for (int cursor = 0, feature; (feature = next_manned_feature(table, &met, &cursor)) >= 0;) {
        struct feature_summary summary;

        feature_summarize(&table->board, feature, &summary);
        summary.complete = board_nodes(&table->board)[feature].open == ring_edges[cursor - 1];
        if (city_worth(table, &summary) > 0)
            pay(scoreboard, &summary);
    }
    guards_score(city_of(table), scoreboard);
}
