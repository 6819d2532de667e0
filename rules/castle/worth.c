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
        feature_survey(&table->board, feature, &holding->survey);
        holding->holders = (struct holders){0};
        holders_add_feature(&holding->holders, table, feature);
        holding->segment = table_figures(table)[cursor - 1].segment;
        holding->owner = strict_majority(&holding->holders);
    }
}

static void tally_tiles(struct tally *tally, const struct survey *survey)
{
    tally_add(tally, "tile", survey->tiles,
              survey->tiles * (survey->terrain == &castle_tower ? 2 : 1));
}

void castle_price(const struct table *table, const struct survey *survey, struct tally *tally)
{
    (void)table;
    if (survey->terrain == &castle_court) {
        tally_marks(tally, survey, &castle_market, MARKET_POINTS);
        return;
    }
    tally_tiles(tally, survey);
    tally_add(tally, castle_fountain.name, survey_count(survey, &castle_fountain), survey->tiles);
}

static bool pays_by_itself(const struct survey *survey)
{
    return survey->complete || survey->terrain == &castle_court;
}

int castle_worth(const struct table *table, const struct survey *survey)
{
    return pays_by_itself(survey) ? feature_price(table, survey, castle_price) : 0;
}

/* A tie pays nobody. */
static int share(const struct table *table, const struct survey *survey,
                 const struct holders *holders, int seat, int worth)
{
    (void)table;
    (void)survey;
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

static int wall_tile_gain(const struct survey *survey)
{
    if (survey->terrain == &castle_court)
        return survey_count(survey, &castle_market);
    return survey->complete ? 0 : survey->tiles;
}

/* A seat's wall tiles go to the features that gain most by them, one each. */
static bool gets_wall_tile(const struct castle *game, const struct holdings *holdings,
                           const struct holding *holding)
{
    int left = track_count(game, holding->owner, wall_tile_for(holding->survey.terrain));
    int gain = wall_tile_gain(&holding->survey);

    for (const struct holding *other = holdings->items; other < holdings->items + holdings->count;
         other++)
        if (other->owner == holding->owner && other->survey.terrain == holding->survey.terrain)
            left -= wall_tile_gain(&other->survey) + (other < holding) > gain;
    return left > 0 && gain > 0;
}

static void pay_wall_tile(const struct ledger *ledger, const struct holding *holding)
{
    struct payment payment;

    payment_start(&payment, "wall_tile", &holding->survey, &holding->holders);
    if (holding->survey.terrain == &castle_court)
        tally_marks(&payment.tally, &holding->survey, &castle_market, 1);
    else
        tally_tiles(&payment.tally, &holding->survey);
    ledger_pay(ledger, seat_only(holding->owner), &payment);
}

static void score_holdings(const struct castle *game, const struct ledger *ledger)
{
    struct holdings holdings;

    castle_find_holdings(&game->table, false, &holdings);
    for (const struct holding *holding = holdings.items; holding < holdings.items + holdings.count;
         holding++) {
        if (holding->owner == NOBODY)
            continue;
        if (castle_worth(&game->table, &holding->survey) > 0)
            ledger_pay_majority(ledger, &holding->survey, &holding->holders, castle_price);
        if (gets_wall_tile(game, &holdings, holding))
            pay_wall_tile(ledger, holding);
    }
}

int castle_keep_size(const struct castle *game, int seat)
{
    if (game->keeps[seat].segment == NO_KEEP)
        return 0;
    return game->keeps[seat].size + KEEP_BONUS * track_count(game, seat, LARGER_KEEP);
}

static void score_keeps(const struct castle *game, const struct ledger *ledger)
{
    int lead = castle_keep_size(game, 1) - castle_keep_size(game, 0);
    int squares = lead ? grounds_largest_gap(&game->table.board) : 0;

    if (squares > 0)
        ledger_award(ledger, lead > 0, "keep", "empty_square", squares, squares);
}

void castle_score_end(const struct table *table, const struct ledger *ledger)
{
    const struct castle *game = castle_of(table);

    score_holdings(game, ledger);
    score_keeps(game, ledger);
    for (int seat = 0; seat < CASTLE_SEATS; seat++)
        for (int left = track_count(game, seat, FIVE_POINTS); left > 0; left--)
            ledger_award(ledger, seat, "wall_tile", "wall_tile", 1, FLAT_BONUS);
}
