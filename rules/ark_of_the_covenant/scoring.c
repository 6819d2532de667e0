/* What cities, roads and fields pay, and the prophet's part in it. */
#include "rules/ark_of_the_covenant/game.h"

enum { SHEEP_POINTS = 2 };

static void price_flock(const struct feature_summary *field, struct tally *tally)
{
    int sheep = summary_count(field, &ark_sheep);
    int wolves = summary_count(field, &ark_wolf);
    int eaten = wolves < sheep ? wolves : sheep;

    tally_add(tally, "sheep", sheep, SHEEP_POINTS * sheep);
    tally_add(tally, "wolf", eaten, -SHEEP_POINTS * eaten);
}

void ark_price(const struct table *table, const struct feature_summary *summary,
               struct tally *tally)
{
    bool city = summary->terrain == &ark_city;
    int rate = city && summary->complete ? 2 : 1;

    (void)table;
    if (summary->terrain == &ark_field) {
        price_flock(summary, tally);
        return;
    }
    tally_add(tally, "tile", summary->tiles, rate * summary->tiles);
    tally_marks(tally, summary, city ? &ark_scroll : &ark_oasis, rate);
}

seat_set ark_prophets(const struct holders *holders)
{
    seat_set seats = NO_SEATS;

    for (int seat = 0; seat < MAX_TILE_SEATS; seat++)
        seats |= holders->kinds[seat] >> PROPHET & 1 ? seat_only(seat) : NO_SEATS;
    return seats ? seats & holders_majority(holders) : NO_SEATS;
}

static void score_feature(const struct scoreboard *scoreboard, int feature)
{
    struct holders holders = {0};
    struct feature_summary summary;
    struct payment payment;

    holders_add_feature(&holders, scoreboard->table, feature);
    feature_summarize(&scoreboard->table->board, feature, &summary);
    payment_start(&payment, summary.terrain->name, &summary, &holders);
    ark_price(scoreboard->table, &summary, &payment.tally);

    seat_set doubled = summary.complete ? ark_prophets(&holders) : NO_SEATS;
    scoreboard_pay(scoreboard, holders_majority(&holders) & ~doubled, &payment);
    tally_add(&payment.tally, "prophet", 1, payment.tally.points);
    scoreboard_pay(scoreboard, doubled, &payment);
}

static void retire_prophet(struct covenant *game, int index, struct events *events)
{
    struct table *table = &game->table;
    struct figure prophet = table_figures(table)[index];

    figure_remove(table, index, NULL);
    table->supply[prophet.seat][PROPHET]--;
    game->retired |= seat_only(prophet.seat);
    if (events) {
        struct writer *out = event_open(events, &return_figure_event, ALL_SEATS);

        figure_describe(table, &prophet, out);
        write_string(out, "cause", "retired");
        event_close(events, "Seat %d's prophet leaves the game.", prophet.seat);
    }
}

static void clear_feature(struct table *table, int feature, struct events *events)
{
    feature_return_figures(table, feature, 1 << FOLLOWER, events);
    for (int i = table->figure_count - 1; feature_is_manned(&table->board, feature); i--)
        if (figure_feature(table, &table_figures(table)[i]) == feature)
            retire_prophet(covenant_of(table), i, events);
}

bool ark_score_completed(struct table *table, struct events *events)
{
    const struct board *board = &table->board;
    struct scoreboard scoreboard = table_scoreboard(table, events);

    for (int i = 0; i < board->completed_count; i++) {
        if (feature_is_manned(board, board->completed[i])) {
            score_feature(&scoreboard, board->completed[i]);
            clear_feature(table, board->completed[i], events);
        }
    }
    for (int i = 0; i < board->completed_count; i++)
        if (segment_terrain(board, board->completed[i]) == &ark_temple)
            temple_score(&scoreboard, board->completed[i]);
    return false;
}

void ark_score_end(const struct table *table, const struct scoreboard *scoreboard)
{
    struct visited met;

    visited_clear(&met, table->board.segment_count);
    for (int cursor = 0, feature; (feature = next_manned_feature(table, &met, &cursor)) >= 0;)
        score_feature(scoreboard, feature);
    for (int cursor = 0, temple; (temple = next_unscored_temple(table, &cursor)) >= 0;)
        temple_score(scoreboard, temple);
}

static int share(const struct table *table, const struct feature_summary *summary,
                 const struct holders *holders, int seat, int worth)
{
    bool doubled =
        summary->terrain == &ark_city && summary->complete && seat_in(ark_prophets(holders), seat);

    (void)table;
    return seat_in(holders_majority(holders), seat) ? worth * (1 + doubled) : 0;
}

void ark_describe_features(const void *state, struct writer *out)
{
    const struct table *table = state;
    struct feature_summary summary;

    for (int feature = 0; feature < table->board.segment_count; feature++) {
        if (feature_of(&table->board, feature) != feature)
            continue;
        feature_summarize(&table->board, feature, &summary);

        bool temple = summary.terrain == &ark_temple;
        struct holders holders = temple ? temple_worshippers(table, feature) : (struct holders){0};
        holders_add_feature(&holders, table, feature);
        feature_describe(table, &summary, &holders,
                         &(struct pricing){temple ? temple_price : ark_price, .share = share}, out);
    }
}
