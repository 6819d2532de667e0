/* What a change to a game means for its people: their rows in game_players, and their notices. */
#ifndef API_PLAY_PEOPLE_H
#define API_PLAY_PEOPLE_H

#include "api/notices/batch.h"
#include "api/play/game.h"
#include "db/game_players.h"

enum { MAX_PEOPLE = MAX_SEATS + 1 };

/* False if no part has changed. */
bool people_parts(const struct game *, struct game_parts *);

/* Starts a batch with the notices that are due. `actor` is the player who made the change, or 0. */
void people_notices(const struct game *, int64_t actor, struct notice_batch *);

#endif
