/* Carrying a player's vacation, or the end of their account, into their games. */
#ifndef API_PLAY_ABSENCE_H
#define API_PLAY_ABSENCE_H

#include "api/problem.h"
#include "api/service.h"

/* Call it after either is committed, off the HTTP threads. Calling it again does no harm. */
bool play_absence(const struct service *, struct db *, int64_t player, struct problem *);

#endif
