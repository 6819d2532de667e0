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
