/* Playing a log again, one entry at a time, in memory that hardly grows with the log's length. The
 * caller goes through the log twice: first with replay_foresee, and then with replay_apply. */
#ifndef API_PLAY_REPLAY_H
#define API_PLAY_REPLAY_H

#include "api/base/buffer.h"
#include "api/play/game.h"

/* Starts with only `source` set, and may also have `audit`. */
struct replay {
    const struct game *source; /* gives the id, the terms and the arena */
    bool audit;                /* the rules tell their events again */

    struct game *game; /* NULL until the first entry has been applied */

    /* Saving the position before every move would make a long replay quadratic. So the first pass
     * notes, in a byte for each version, which ones the log returns to. */
    struct buffer returns;
    struct kept_position {
        struct arena arena;
        const void *bytes;
    } positions[MAX_UNDO + 1];
};

/* Takes each entry's kind, and the version that it takes back or 0. */
void replay_foresee(struct replay *, enum entry_kind, int64_t undoes);

/* Applies the next entry, and fills in what came of it. An audit's events go into `events`. It
 * fails, and names the version in `why`, if the rules do not allow the entry. The replay keeps no
 * pointer into the entry. */
bool replay_apply(struct replay *, struct entry *, struct arena *events, struct refusal *why);

/* Frees what only the replay needed. Its game stays, but has no move to undo. */
void replay_close(struct replay *);

#endif
