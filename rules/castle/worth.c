#include "rules/castle/worth.h"

#include "rules/castle/grounds.h"
#include "rules/castle/track.h"

enum { MARKET_POINTS = 3, KEEP_BONUS = 2, FLAT_BONUS = 5 };

static int strict_majority(const struct holders *holders)
{
    if (holders->strength[0] == holders->strength[1])
        return NOBODY;
    return holders->strength[1] > holders->strength[0];
}

void castle_find_holdings(const struct table *table, bool finished_only, struct holdings *holdings)
{
    struct visited met;

    holdings->count = 0;
    visited_clear(&met, table->board.segment_count);
    for (int cursor = 0, feature; (feature = next_manned_feature(table, &met, &cursor)) >= 0;) {
        if (finished_only && !feature_is_complete(&table->board, feature))
            continue;

        struct holding *holding = &holdings->items[holdings->count++];
        feature_summarize(&table->board, feature, &holding->summary);
        holding->holders = (struct holders){0};
        holders_add_feature(&holding->holders, table, feature);
        holding->segment = table_figures(table)[cursor - 1].segment;
        holding->owner = strict_majority(&holding->holders);
    }
}

static void tally_tiles(struct tally *tally, const struct feature_summary *summary)
{
    tally_add(tally, "tile", summary->tiles,
              summary->tiles * (summary->terrain == &castle_tower ? 2 : 1));
}

void castle_price(const struct table *table, const struct feature_summary *summary,
                  struct tally *tally)
{
    (void)table;
    if (summary->terrain == &castle_court) {
        tally_marks(tally, summary, &castle_market, MARKET_POINTS);
        return;
    }
    tally_tiles(tally, summary);
    tally_add(tally, castle_fountain.name, summary_count(summary, &castle_fountain),
              summary->tiles);
}

static bool pays_by_itself(const struct feature_summary *summary)
{
    return summary->complete || summary->terrain == &castle_court;
}

int castle_worth(const struct table *table, const struct feature_summary *summary)
{
    return pays_by_itself(summary) ? feature_price(table, summary, castle_price) : 0;
}

/* A tie pays nobody. */
static int share(const struct table *table, const struct feature_summary *summary,
                 const struct holders *holders, int seat, int worth)
{
    (void)table;
    (void)summary;
    return strict_majority(holders) == seat ? worth : 0;
}

void castle_describe_features(const void *state, struct writer *out)
{
    table_describe_features(state, &(struct pricing){castle_price, true, share}, out);
}

/* The wall tile that serves a feature at the end. */
static enum wall_tile_kind wall_tile_for(const struct terrain *terrain)
{
    if (terrain == &castle_path)
        return UNFINISHED_PATH;
    if (terrain == &castle_tower)
        return UNFINISHED_TOWER;
    return terrain == &castle_house ? UNFINISHED_HOUSE : RICH_COURT;
}

static int wall_tile_gain(const struct feature_summary *summary)
{
    if (summary->terrain == &castle_court)
        return summary_count(summary, &castle_market);
    return summary->complete ? 0 : summary->tiles;
}

/* A seat's wall tiles go to the features that gain most by them, one each. */
static bool gets_wall_tile(const struct castle *game, const struct holdings *holdings,
                           const struct holding *holding)
{
    int left = track_count(game, holding->owner, wall_tile_for(holding->summary.terrain));
    int gain = wall_tile_gain(&holding->summary);

    for (const struct holding *other = holdings->items; other < holdings->items + holdings->count;
         other++)
        if (other->owner == holding->owner && other->summary.terrain == holding->summary.terrain)
            left -= wall_tile_gain(&other->summary) + (other < holding) > gain;
    return left > 0 && gain > 0;
}

static void pay_wall_tile(const struct scoreboard *scoreboard, const struct holding *holding)
{
    struct payment payment;

    payment_start(&payment, "wall_tile", &holding->summary, &holding->holders);
    if (holding->summary.terrain == &castle_court)
        tally_marks(&payment.tally, &holding->summary, &castle_market, 1);
    else
        tally_tiles(&payment.tally, &holding->summary);
    scoreboard_pay(scoreboard, seat_only(holding->owner), &payment);
}

static void score_holdings(const struct castle *game, const struct scoreboard *scoreboard)
{
    struct holdings holdings;

    castle_find_holdings(&game->table, false, &holdings);
    for (const struct holding *holding = holdings.items; holding < holdings.items + holdings.count;
         holding++) {
        if (holding->owner == NOBODY)
            continue;
        if (castle_worth(&game->table, &holding->summary) > 0)
            scoreboard_pay_majority(scoreboard, &holding->summary, &holding->holders, castle_price);
        if (gets_wall_tile(game, &holdings, holding))
            pay_wall_tile(scoreboard, holding);
    }
}

int castle_keep_size(const struct castle *game, int seat)
{
    if (game->keeps[seat].segment == NO_KEEP)
        return 0;
    return game->keeps[seat].size + KEEP_BONUS * track_count(game, seat, LARGER_KEEP);
}

static void score_keeps(const struct castle *game, const struct scoreboard *scoreboard)
{
    int lead = castle_keep_size(game, 1) - castle_keep_size(game, 0);
    int squares = lead ? grounds_largest_gap(&game->table.board) : 0;

    if (squares > 0)
        scoreboard_award(scoreboard, lead > 0, "keep", "empty_square", squares, squares);
}

void castle_score_end(const struct table *table, const struct scoreboard *scoreboard)
{
    const struct castle *game = castle_of(table);

    score_holdings(game, scoreboard);
    score_keeps(game, scoreboard);
    for (int seat = 0; seat < CASTLE_SEATS; seat++)
        for (int left = track_count(game, seat, FIVE_POINTS); left > 0; left--)
            scoreboard_award(scoreboard, seat, "wall_tile", "wall_tile", 1, FLAT_BONUS);
}
