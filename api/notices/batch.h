/* Giving players notices, in the transaction that causes them:
 *
 *     struct notice_batch batch = {arena, .game = game->id, .version = game->version};
 *
 *     notice_batch_add(&batch, (struct due_notice){host, NOTICE_DECLINED, .actor = guest});
 *     notice_batch_queue(&batch, db);
 *     if (db_flush(db))
 *         notice_batch_announce(&batch, waker);
 */
#ifndef API_NOTICES_BATCH_H
#define API_NOTICES_BATCH_H

#include "api/base/arena.h"
#include "api/notices/types.h"
#include "api/waking/topic.h"
#include "db/db.h"

enum { MAX_NOTICE_DETAIL = 500 }; /* characters; a longer one is cut */

struct due_notice {
    int64_t player;
    enum notice_type type;
    int64_t actor;      /* the player who caused it, or 0 */
    const char *reason; /* a code in snake case for programs, or NULL */
    const char *detail; /* whole sentences that follow the type's own in its text, or NULL */
};

struct notice_batch {
    struct arena *arena;
    const char *game; /* NULL if the notices are about no game */
    int64_t version;
    const char *tournament; /* may be NULL */

    struct due_notice *notices; /* in ascending order of players, which is the order of locks */
    size_t count, capacity;
    struct rows *added; /* for each notice, once they are queued */
};

/* Players may be added in any order. One player's notices keep the order in which they came. */
void notice_batch_add(struct notice_batch *, struct due_notice);

/* Queues a statement for each notice. They lock the players' mailboxes, so they go after the
 * statement that locks the game and before any that schedules a job. */
void notice_batch_queue(struct notice_batch *, struct db *);

/* Wakes the requests that wait for these notices. Call it after the commit. */
void notice_batch_announce(struct notice_batch *, struct waker *);

#endif
