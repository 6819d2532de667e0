#include "rules/tiles/feature_list.h"

#include "rules/tiles/spots.h"

static const struct field segment_fields[] = {X_FIELD, Y_FIELD, SPOT_FIELD, SEGMENT_FIELD, {0}};

static const struct field paid_holder_fields[] = {
    HOLDER_FIELDS,
    {"points", "What it would pay this seat now.", .kind = FIELD_INTEGER},
    {"points_complete", "What it would pay this seat once complete.", FIELD_INTEGER,
     .nullable = true},
    {0},
};

const struct field tile_feature_fields[] = {
    {"type", "Its terrain.", .kind = FIELD_STRING},
    {"complete", "Whether it is complete.", .kind = FIELD_BOOLEAN},
    {"tiles", "How many tiles count for it.", .kind = FIELD_INTEGER},
    {"worth", "The points that it would pay its majority now.", .kind = FIELD_INTEGER},
    {"worth_complete", "The same if it were complete as it is. Null if it never completes.",
     FIELD_INTEGER, .nullable = true},
    {"causes", "The points of worth_complete by cause, or else those of worth.", FIELD_OBJECT,
     FIELD_LIST, .fields = cause_fields},
    {"segments", "What it is made of.", FIELD_OBJECT, FIELD_LIST, .fields = segment_fields},
    {"holders", "Who has how many followers.", FIELD_OBJECT, FIELD_LIST,
     .fields = paid_holder_fields},
    {0},
};

/* A feature in one condition: as it is, or as if it were complete. */
struct priced {
    struct feature_summary summary;
    struct tally tally;
};

static bool can_complete(const struct feature_summary *summary)
{
    return summary->terrain->closing != CLOSES_NEVER;
}

static struct priced price_as_it_is(const struct table *table,
                                    const struct feature_summary *summary,
                                    const struct pricing *pricing)
{
    struct priced priced = {.summary = *summary};

    if (summary->complete || !can_complete(summary) || !pricing->only_complete)
        pricing->price(table, summary, &priced.tally);
    return priced;
}

static struct priced price_as_complete(const struct table *table, struct feature_summary summary,
                                       const struct pricing *pricing)
{
    summary.complete |= can_complete(&summary);
    if (terrain_squares_needed(summary.terrain))
        summary.tiles = 1 + terrain_squares_needed(summary.terrain);
    return price_as_it_is(table, &summary, pricing);
}

static int share_of(const struct table *table, const struct priced *priced,
                    const struct holders *holders, int seat, const struct pricing *pricing)
{
    if (pricing->share)
        return pricing->share(table, &priced->summary, holders, seat, priced->tally.points);
    return seat_in(holders_majority(holders), seat) ? priced->tally.points : 0;
}

static void write_if_it_completes(const struct feature_summary *summary, const char *key,
                                  int points, struct writer *out)
{
    if (can_complete(summary))
        write_integer(out, key, points);
    else
        write_null(out, key);
}

static void describe_segments(const struct board *board, const struct feature_summary *summary,
                              struct writer *out)
{
    open_list(out, "segments");
    FOR_EACH_SUMMARY_SEGMENT (segment, board, summary) {
        open_object(out, NULL);
        segment_describe(board, segment, out);
        close_object(out);
    }
    close_list(out);
}

void feature_describe(const struct table *table, const struct feature_summary *summary,
                      const struct holders *holders, const struct pricing *pricing,
                      struct writer *out)
{
    struct priced now = price_as_it_is(table, summary, pricing);
    struct priced complete = price_as_complete(table, *summary, pricing);

    open_object(out, NULL);
    write_string(out, "type", summary->terrain->name);
    write_boolean(out, "complete", summary->complete);
    write_integer(out, "tiles", summary->tiles);
    write_integer(out, "worth", now.tally.points);
    write_if_it_completes(summary, "worth_complete", complete.tally.points, out);
    tally_describe(&complete.tally, out);
    describe_segments(&table->board, summary, out);
    open_list(out, "holders");
    for (int seat = 0; seat < table->seats; seat++) {
        if (holders->strength[seat] == 0)
            continue;
        open_object(out, NULL);
        holder_describe(holders, seat, out);
        write_integer(out, "points", share_of(table, &now, holders, seat, pricing));
        write_if_it_completes(summary, "points_complete",
                              share_of(table, &complete, holders, seat, pricing), out);
        close_object(out);
    }
    close_list(out);
    close_object(out);
}

void table_describe_features(const struct table *table, const struct pricing *pricing,
                             struct writer *out)
{
    const struct board *board = &table->board;

    for (int segment = 0; segment < board->segment_count; segment++) {
        struct holders holders = {0};
        struct feature_summary summary;

        if (feature_of(board, segment) != segment || !segment_face(board, segment)->spots ||
            segment_terrain(board, segment)->never_pays)
            continue;
        feature_summarize(board, segment, &summary);
        holders_add_feature(&holders, table, segment);
        feature_describe(table, &summary, &holders, pricing, out);
    }
}
