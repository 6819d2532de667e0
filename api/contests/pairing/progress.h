/* Moving a tournament on: from its results so far to the rounds and games that are now due. */
#ifndef API_CONTESTS_PAIRING_PROGRESS_H
#define API_CONTESTS_PAIRING_PROGRESS_H

#include "api/contests/pairing/schedule.h"

/* Does all that is due, and nothing if it is called again. A schedule at round 0 is started, and
 * needs two entrants. New pairings have `is_new`, and new games are not `stored`. */
void schedule_advance(struct schedule *);

bool round_is_closed(const struct schedule *, int round);

#endif
