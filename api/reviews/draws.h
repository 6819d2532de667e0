/* How lucky a draw, a roll or a deal was, against the others that could have come. */
#ifndef API_REVIEWS_DRAWS_H
#define API_REVIEWS_DRAWS_H

#include "api/reviews/analyst.h"

struct draw {
    const void *before, *after; /* the states on either side of the luck */
    seat_set movers;            /* whose turn came just before it; every seat for the first deal */
};

/* Adds to each seat's luck the points by which this draw was better for it than the mean. The true
 * draw and the others are judged alike, so luck averages zero. */
void draws_add_luck(struct analyst *, const struct draw *, uint64_t seed, int64_t microseconds,
                    double luck[MAX_SEATS]);

#endif
