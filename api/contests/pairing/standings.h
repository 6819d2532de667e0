/* The order of a tournament's entrants, by the World Championship's tie-breaks. */
#ifndef API_CONTESTS_PAIRING_STANDINGS_H
#define API_CONTESTS_PAIRING_STANDINGS_H

#include "api/contests/pairing/schedule.h"

/* They are compared in the order of these fields. A play-off adds only to `reached`. */
struct standing {
    int reached;       /* the last knockout round that they were in or have qualified for, or 0 */
    int half_points;   /* from pairings that are decided */
    int half_buchholz; /* their opponents' half points, less the weakest's; a bye has none */
    int64_t margin;    /* the sum of the differences of scores */

    int entrant;
    int rank; /* from 1; those who are level in all four share one, and are listed by seed */
};

/* One for each entrant, the best first. */
struct standing *standings(const struct schedule *);

/* The same as they stood before any knockout round, which is what seeds one. */
struct standing *standings_before_knockout(const struct schedule *);

#endif
