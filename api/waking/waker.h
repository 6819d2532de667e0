/* Carries news to the waiters of every server. It goes through PostgreSQL's NOTIFY, after the
 * commit and in batches, because NOTIFY inside a commit takes a global lock. News can thus be
 * lost, so each server also reads the cursors that its waiters wait on, on a timer. */
#ifndef API_WAKING_WAKER_H
#define API_WAKING_WAKER_H

#include "api/waking/waiters.h"
#include "db/pool.h"
#include "db/uptime.h"

struct waker *waker_open(struct db_pool *);

/* Sends what is still to be announced. */
void waker_close(struct waker *);

/* Takes each of this server's beats. While they show it to be alone, it sends no NOTIFY. */
void waker_note_beat(struct waker *, struct beat);

struct waiters *waker_waiters(struct waker *);

#endif
