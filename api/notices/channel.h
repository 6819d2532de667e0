/* The one interface of the channels by which notices leave the server: mail, push and webhooks.
 *
 * A channel has destinations, such as a player's address or one browser's subscription, and each
 * destination has a job. The job calls channel_run, which decides what is sent and when. The
 * channel itself only loads a destination, sends to it, and records how far it has come. */
#ifndef API_NOTICES_CHANNEL_H
#define API_NOTICES_CHANNEL_H

#include "api/base/time.h"
#include "api/jobs/job.h"
#include "api/notices/choices.h"
#include "db/notices.h"

/* The `trust_for` of a channel that sends at once. */
#define FRESH_NOTICE_AGE (10 * SECOND)

struct destination {
    int64_t id;
    struct notice_cursor cursor; /* its player is 0 if there is nothing to send to */
    int attempts;                /* that have failed in a row */
    int64_t pause;               /* microseconds until it may be tried again */

    /* A program gets every notice that is chosen, in order and at any hour. A person gets only what
     * is still news, and the three members that follow apply to people alone. */
    bool is_program;
    int64_t delay;     /* microseconds that a notice waits before it is sent */
    int64_t trust_for; /* microseconds for which a notice counts as news whatever has happened */
    int64_t added_at;  /* up to this notice, only turns and invitations that still wait are sent */

    void *details; /* the channel's own */
};

struct channel {
    enum channel_id id;
    bool sends_digests; /* all notices that wait go together, as soon as one of them is due */

    /* Fills in the job's destination, and returns false if the database failed. What `details`
     * points to must lie in the job's arena. */
    bool (*load)(struct job *, struct destination *);

    /* Returns job_done() once the notices need no further attempt. Any other outcome becomes the
     * job's. It releases the job's connection while it waits. */
    struct job_outcome (*send)(struct job *, const struct destination *,
                               const struct pending_notice *, size_t count);

    /* Queues the record that nothing is owed up to the notice `through`. `sent` is the notice that
     * has just been sent, which may be a later one, or 0. */
    void (*settle)(struct db *, const struct destination *, int64_t through, int64_t sent);
};

struct job_outcome channel_run(struct job *, const struct channel *);

enum { MAX_DELIVERY_ATTEMPTS = 36 }; /* whose pauses add up to a day */

/* The seconds between a failed attempt, counted from 1, and the next. `retry_after` is what the
 * receiver asked for, or 0. */
int64_t delivery_pause(int attempts, int64_t retry_after);

#endif
