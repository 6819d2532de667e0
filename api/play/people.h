/* What a change to a game means for the people in it: their parts, and the notices that they get.
 */
#ifndef API_PLAY_PEOPLE_H
#define API_PLAY_PEOPLE_H

#include "api/play/game.h"
#include "db/game_players.h"

enum { MAX_PEOPLE = MAX_SEATS + 1, MAX_DUE_NOTICES = 2 * MAX_PEOPLE };

/* In ascending order of players. */
struct due_notices {
    int64_t players[MAX_DUE_NOTICES];
    const char *types[MAX_DUE_NOTICES];
    size_t count;
};

/* False if no part has changed. */
bool people_parts(const struct game *, struct game_parts *);

/* False if none is due. */
bool people_notices(const struct game *, struct due_notices *);

#endif
