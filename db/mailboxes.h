/* The table of mailboxes: a player's count of notices, and the ways by which they leave. */
#ifndef DB_MAILBOXES_H
#define DB_MAILBOXES_H

#include "db/db.h"

/* The id of the player's last notice, kept or not. */
bool mailboxes_last_notice(struct db *, int64_t player, int64_t *last);

/* Rows of each player's id, as text, and their last notice's. */
bool mailboxes_cursors(struct db *, const char *const *players, size_t count, struct rows *);

/* Queues the update of which channels the player has. Call it under players_lock after changing a
 * webhook, a push subscription or the address, and before scheduling a job, because a move also
 * locks the mailbox before its jobs. */
void mailboxes_refresh(struct db *, int64_t player);

/* Queues the removal of the player's notices, and of all that their channels hold. */
void mailboxes_erase(struct db *, int64_t player);

/* Queues a run of the job of each of the player's channels. */
void mailboxes_schedule_channels(struct db *, int64_t player);

struct mail_cursor {
    bool wants_mail;
    int64_t mailed;    /* no mail is owed for this notice or any before it */
    int64_t confirmed; /* the last notice before the address was confirmed */
};

bool mailboxes_mail_cursor(struct db *, int64_t player, struct mail_cursor *);

/* Queues the record that no mail is owed for the notices up to this one. */
void mailboxes_note_mailed(struct db *, int64_t player, int64_t notice);

#endif
