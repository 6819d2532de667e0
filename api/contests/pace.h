/* How fast the people of a finished game moved, and how often they ran out of time. */
#ifndef API_CONTESTS_PACE_H
#define API_CONTESTS_PACE_H

#include "api/play/play.h"

/* Reads the log, and queues adding what it shows to the players' totals. That happens once for a
 * game. A game in which no person waited for another adds nothing. */
bool pace_queue(struct play *, const struct game *);

#endif
