/* The table of mailboxes: a player's count of notices, and the ways by which they leave. */
#ifndef DB_MAILBOXES_H
#define DB_MAILBOXES_H

#include "db/db.h"

/* The id of the player's last notice, kept or not. */
bool mailboxes_last_notice(struct db *, int64_t player, int64_t *last);

/* Rows of each player's id, as text, and their last notice's. */
bool mailboxes_cursors(struct db *, const char *const *players, size_t count, struct rows *);

/* Queues a new look at the player's webhooks and e-mail address. Call it under players_lock, and
 * before scheduling a job: a move locks the mailbox first too. */
void mailboxes_refresh(struct db *, int64_t player);

/* Queues the removal of the player's notices, and of all that their channels hold. */
void mailboxes_erase(struct db *, int64_t player);

/* Records that no mail is owed for notices up to this one. */
bool mailboxes_note_mailed(struct db *, int64_t player, int64_t notice);

#endif
