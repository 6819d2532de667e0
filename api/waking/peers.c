#include "api/waking/peers.h"

#include "api/base/time.h"

/* Servers do not beat in step, so one may beat twice between two beats of another. */
#define TIME_TO_BE_SURE (3 * SECOND)

/* A server whose own beats fail would not notice a new peer. */
#define TIME_TO_DOUBT (2 * SECOND)

void peers_note_beat(struct peers *peers, struct beat beat, int64_t now)
{
    /* After the database's clock has been set back, beats change nothing and so show nothing. */
    if (beat.previous != peers->own_beat || beat.written == beat.previous)
        peers->last_seen = now;
    peers->own_beat = beat.written;
    peers->alone_until = now - peers->last_seen >= TIME_TO_BE_SURE ? now + TIME_TO_DOUBT : 0;
}

bool peers_may_exist(const struct peers *peers, int64_t now)
{
    return now >= peers->alone_until;
}
