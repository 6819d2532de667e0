/* Changing a stored game exactly once, among other requests and other servers. */
#ifndef API_PLAY_CHANGE_H
#define API_PLAY_CHANGE_H

#include "api/play/store.h"

/* Does something to a game in memory, or refuses. It may be called again on a fresh load. */
typedef bool change_function(struct play *, struct game *, const void *argument);

/* Makes the change to a whole game, plays the plans and orders that it sets off, and saves it all.
 * If another save comes first, it starts over. */
struct game *play_change(struct play *, struct game *, change_function *, const void *argument);

/*
 * For a request that has failed. If its key shows that it was carried out before, gives the game as
 * it stands, with that request's entries as its new entries. If not, the problem stays.
 *
 * The key is looked up only after a failure, because a repeated request always fails: at the latest
 * on the key's unique index. A first try, which is nearly every request, so needs no look-up.
 */
struct game *play_find_earlier_result(struct play *);

#endif
