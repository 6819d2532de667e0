/* Making a tournament, and joining and leaving it. Each is for a transaction, and the last two for
 * one that holds the tournament's lock and then saves it. */
#ifndef API_CONTESTS_TOURNAMENT_ENTRY_H
#define API_CONTESTS_TOURNAMENT_ENTRY_H

#include "api/contests/tournament.h"

/* Takes what the organiser has chosen, and fills in the id and the number. */
bool tournament_create(struct play *, struct tournament_row *);

/* Whether the caller could join now, given the right code. */
bool tournament_takes_caller(const struct tournament *);

/* Joining again, or leaving again, changes nothing. */
bool tournament_join(struct play *, struct tournament *, const char *join_code);
bool tournament_leave(struct play *, struct tournament *);

#endif
