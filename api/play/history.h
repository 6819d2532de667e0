/* Reading and replaying the whole log of a stored game. */
#ifndef API_PLAY_HISTORY_H
#define API_PLAY_HISTORY_H

#include "api/play/play.h"
#include "api/play/replay.h"

/* The game as it was at an earlier version, without its clocks. Version 0 is the game just before
 * its first entry. */
struct game *history_at(struct play *, struct game *, int64_t version);

/* `batch` has an arena that is freed soon, and the problem for a visitor that fails. */
typedef bool entry_visitor(void *context, const struct entry *, struct play *batch);

/* Goes through a log up to a version, with only a batch of entries in memory at a time. */
bool history_read(struct play *, const struct game *, int64_t version, entry_visitor *,
                  void *context);

/* Gets an entry as it is stored, and as the replay has made it again. `scratch` is freed soon. */
typedef bool replay_check(const struct replay *, const struct entry *stored,
                          const struct entry *replayed, struct arena *scratch, struct problem *);

/* Replays the log of the replay's source up to a version. `check` may be NULL. */
bool history_replay(struct play *, struct replay *, int64_t version, replay_check *check);

/* Whether two whole games have the same position, and have used the same luck. */
bool history_agrees(struct game *, struct game *);

#endif
