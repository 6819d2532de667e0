#include "rules/tiles/scoreboard.h"

#include "rules/tiles/spots.h"

static const struct field holder_fields[] = {HOLDER_FIELDS, {0}};
static const struct field square_fields[] = {X_FIELD, Y_FIELD, {0}};

static const struct field score_fields[] = {
    SCORE_EVENT_FIELDS,
    {"feature", "The terrain of the feature that pays.", FIELD_STRING, .optional = true},
    {"complete", "Whether that feature is complete.", FIELD_BOOLEAN, .optional = true},
    {"tiles", "Its tiles.", FIELD_OBJECT, FIELD_LIST, .optional = true, .fields = square_fields},
    {"holders", "Who had how many followers.", FIELD_OBJECT, FIELD_LIST, .optional = true,
     .fields = holder_fields},
    {0},
};

const struct event_type tile_score_event = {"score", "A seat scored.", score_fields};
const struct event_type final_scoring_event = {
    "final_scoring",
    "The last tile is played. The scores that follow are the final ones.",
    (const struct field[]){{0}},
};

void holder_describe(const struct holders *holders, int seat, struct writer *out)
{
    write_integer(out, "seat", seat);
    write_integer(out, "followers", holders->strength[seat]);
    write_boolean(out, "majority", seat_in(holders_majority(holders), seat));
}

static void holders_describe(const struct table *table, const struct holders *holders,
                             struct writer *out)
{
    open_list(out, "holders");
    for (int seat = 0; seat < table->seats; seat++) {
        if (holders->strength[seat] == 0)
            continue;
        open_object(out, NULL);
        holder_describe(holders, seat, out);
        close_object(out);
    }
    close_list(out);
}

static void write_square(int x, int y, struct writer *out)
{
    open_object(out, NULL);
    write_integer(out, "x", x);
    write_integer(out, "y", y);
    close_object(out);
}

static void describe_feature(const struct board *board, const struct feature_summary *summary,
                             struct writer *out)
{
    const struct laid *middle = segment_tile(board, summary->feature);
    struct visited tiles;

    write_string(out, "feature", summary->terrain->name);
    write_boolean(out, "complete", summary->complete);
    open_list(out, "tiles");
    visited_clear(&tiles, board->tile_count);
    FOR_EACH_SUMMARY_SEGMENT (segment, board, summary)
        if (visit(&tiles, board_nodes(board)[segment].tile))
            write_square(segment_tile(board, segment)->x, segment_tile(board, segment)->y, out);
    for (int way = 0; way < terrain_squares_needed(summary->terrain); way++)
        if (board_tile_at(board, middle->x + around[way].x, middle->y + around[way].y) != NO_TILE)
            write_square(middle->x + around[way].x, middle->y + around[way].y, out);
    close_list(out);
}

static void add_reason(const struct board *board, const struct payment *payment, struct text *text)
{
    const struct feature_summary *summary = payment->summary;

    if (!summary || !same_name(payment->source, summary->terrain->name)) {
        text_add(text, "the ");
        text_add_words(text, payment->source);
        text_add(text, summary ? ", from " : "");
    }
    if (summary) {
        struct phrase phrase =
            segment_phrase(board, feature_first_segment(board, summary->feature));
        bool unfinished = !summary->complete && summary->terrain->closing != CLOSES_NEVER;

        text_add(text, unfinished ? "the unfinished " : "the ");
        text_add_words(text, summary->terrain->name);
        text_add_string(text, strstr(phrase.chars, " at "));
    }
    tally_to_text(&payment->tally, text);
}

static void tell_payment(const struct scoreboard *scoreboard, int seat,
                         const struct payment *payment)
{
    const struct board *board = &scoreboard->table->board;
    struct writer *out = event_open_score(scoreboard->events, &tile_score_event, seat,
                                          payment->source, &payment->tally);
    char buffer[EVENT_TEXT_SIZE];
    struct text reason = text_in(buffer, sizeof buffer);

    if (payment->summary)
        describe_feature(board, payment->summary, out);
    if (payment->holders)
        holders_describe(scoreboard->table, payment->holders, out);
    add_reason(board, payment, &reason);
    event_close(scoreboard->events, "Seat %d scores %d for %s.", seat, payment->tally.points,
                buffer);
}

void scoreboard_pay(const struct scoreboard *scoreboard, seat_set seats,
                    const struct payment *payment)
{
    for (; seats; seats &= seats - 1) {
        int seat = __builtin_ctz(seats);

        scoreboard->scores[seat] += payment->tally.points;
        if (scoreboard->events)
            tell_payment(scoreboard, seat, payment);
    }
}

void scoreboard_award(const struct scoreboard *scoreboard, int seat, const char *source,
                      const char *cause, int count, int points)
{
    struct payment payment;

    payment_start(&payment, source, NULL, NULL);
    tally_add(&payment.tally, cause, count, points);
    scoreboard_pay(scoreboard, seat_only(seat), &payment);
}

void scoreboard_open_final(const struct scoreboard *scoreboard)
{
    if (!scoreboard->events)
        return;
    event_open(scoreboard->events, &final_scoring_event, ALL_SEATS);
    event_close(scoreboard->events, "The final scoring begins.");
}
