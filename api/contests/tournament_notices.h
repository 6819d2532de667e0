/* Telling a tournament's people that it has ended. */
#ifndef API_CONTESTS_TOURNAMENT_NOTICES_H
#define API_CONTESTS_TOURNAMENT_NOTICES_H

#include "api/contests/tournament.h"

/* For a finished or cancelled tournament with its schedule. However often it is called, its
 * organiser and each entrant who has not withdrawn get one notice. */
bool tournament_tell_of_end(struct play *, const struct tournament *);

#endif
