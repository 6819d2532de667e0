/* A position as bytes: the number of its ruleset's snapshot format, and then what the ruleset
 * saved. No bytes at all stand for the position before the first draw or deal. */
#ifndef API_PLAY_SNAPSHOT_H
#define API_PLAY_SNAPSHOT_H

#include "api/play/bytes.h"
#include "rules/ruleset.h"

/* `guess` is about how many bytes it will have. */
struct db_slice snapshot_save(struct arena *, const struct ruleset *, const void *state,
                              size_t guess);

/* Loads into a state that is fresh from start(). It fails on bytes that make no position. */
bool snapshot_load(const struct ruleset *, void *state, struct db_slice snapshot);

/* Puts a format number before a ruleset's bytes, and takes it off again. */
struct db_slice snapshot_join(struct arena *, int format, struct db_slice saved);
struct db_slice snapshot_split(struct db_slice snapshot, int *format);

#endif
