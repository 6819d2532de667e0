/* The notices that follow from plans, takebacks and the wait for players to be ready. */
#ifndef API_PLAY_TURN_NOTICES_H
#define API_PLAY_TURN_NOTICES_H

#include "api/notices/batch.h"
#include "api/play/game.h"

/* Adds those that the game's new entries call for. `actor` made the change, and is 0 for a job. */
void turn_notices(const struct game *, int64_t actor, struct notice_batch *);

#endif
