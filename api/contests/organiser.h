/* What an organiser does to a tournament. Each act is recorded, and its players are told. Call
 * these in a transaction that holds the tournament's lock, and then save the tournament. */
#ifndef API_CONTESTS_ORGANISER_H
#define API_CONTESTS_ORGANISER_H

#include "api/contests/tournament.h"
#include "api/notices/batch.h"

enum { MAX_ORGANISER_SECONDS = 30 * 86400 };

enum organiser_act_type {
    ACT_NUDGE,
    ACT_ADD_TIME,
    ACT_PAUSE,
    ACT_RESUME,
    ACT_AWARD,
    ACT_ANNUL,
    ACT_WITHDRAW
};

extern const char *const organiser_act_names[]; /* ends with NULL */

struct organiser_act {
    enum organiser_act_type type;
    const char *game, *player, *reason; /* each may be NULL */
    int64_t seconds;                    /* or 0 */
    bool replay;                        /* of an annulled game */
};

bool organiser_start(struct play *, struct tournament *);
bool organiser_cancel(struct play *, struct tournament *);

/* Fills in the notices, which are to be announced after the commit. */
bool organiser_act(struct play *, struct tournament *, const struct organiser_act *,
                   struct notice_batch *);

#endif
