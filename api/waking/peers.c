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
    peers->own_beat_noted = now;
}

void peers_note_arrival(struct peers *peers, int64_t now)
{
    peers->last_seen = now;
}

bool peers_may_exist(const struct peers *peers, int64_t now)
{
    int64_t noted = peers->own_beat_noted;

    return noted - peers->last_seen < TIME_TO_BE_SURE || now - noted >= TIME_TO_DOUBT;
}
