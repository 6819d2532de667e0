/* Whether other servers share the database. Every server writes the same row each second, as its
 * beat, so one that always finds its own last beat there is alone. Times are monotonic. */
#ifndef API_WAKING_PEERS_H
#define API_WAKING_PEERS_H

#include "db/uptime.h"

/* All zeros is a server that knows nothing yet. */
struct peers {
    int64_t own_beat;
    _Atomic int64_t own_beat_noted; /* when */
    _Atomic int64_t last_seen;      /* when there was last a sign of another server */
};

/* For one thread only. */
void peers_note_beat(struct peers *, struct beat, int64_t now);

/* A server that starts says so, since its beat would be found up to a second later. */
void peers_note_arrival(struct peers *, int64_t now);

/* False only while the server has reason to think that it is alone. */
bool peers_may_exist(const struct peers *, int64_t now);

#endif
