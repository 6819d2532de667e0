#include "api/views/rating.h"

#include <math.h>

#include "api/base/json_writer.h"
#include "api/base/time.h"
#include "api/contests/ratings.h"

void write_tenths(struct writer *out, const char *key, double value)
{
    write_real(out, key, round(value * 10) / 10);
}

void view_rating_fields(struct writer *out, const struct rating_row *row)
{
    struct glicko rating = rating_at(row, time_now());

    write_tenths(out, "rating", rating.rating);
    write_tenths(out, "deviation", rating.deviation);
    write_integer(out, "games", row->games);
    write_boolean(out, "provisional", rating_is_provisional(rating));
}

void view_record_fields(struct writer *out, const struct win_record *record)
{
    write_integer(out, "games", record->wins + record->draws + record->losses);
    write_integer(out, "wins", record->wins);
    write_integer(out, "draws", record->draws);
    write_integer(out, "losses", record->losses);
}

void view_record(struct writer *out, struct rows *records)
{
    struct win_record record, total = {0};
    const char *ruleset;

    open_object(out, "record");
    open_object(out, "rulesets");
    while (records_next(records, &ruleset, &record)) {
        open_object(out, ruleset);
        view_record_fields(out, &record);
        close_object(out);
        total.wins += record.wins;
        total.draws += record.draws;
        total.losses += record.losses;
    }
    close_object(out);
    view_record_fields(out, &total);
    close_object(out);
}
