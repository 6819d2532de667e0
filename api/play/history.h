/* Rebuilding a game from its terms and its log. */
#ifndef API_PLAY_HISTORY_H
#define API_PLAY_HISTORY_H

#include "api/play/play.h"

/* The game as it was at an earlier version, without its clocks. */
struct game *history_at(struct play *, struct game *, int64_t version);

/* Replays the first `count` entries of a log. Only an audit tells their events anew, as its news.
 * Gives NULL, and the version at fault in `why`, if the rules do not allow one. */
struct game *history_replay(const struct game *, struct entries *log, size_t count, bool audit,
                            struct refusal *why);

/* Whether two whole games have the same position, and have used the same luck. */
bool history_agrees(struct game *, struct game *);

#endif
