/* The table of queued mails: single mails that are written in full and wait to be sent. */
#ifndef DB_MAIL_QUEUE_H
#define DB_MAIL_QUEUE_H

#include "db/db.h"

struct queued_mail {
    int64_t player;      /* whose share of the mail threads it uses */
    const char *address; /* which need not be the player's present one */
    const char *subject; /* one line of UTF-8 */
    const char *text;    /* UTF-8, with \n after each line */
    int64_t lifetime;    /* the seconds after which it is not worth sending; 0 means three days */

    /* These are set by mail_queue_load. */
    const char *message_id; /* the same at every attempt */
    int attempts;           /* that have failed */
};

/* Queues the mail and its job, so that it is sent only if the caller's transaction commits. Since
 * jobs are locked last, call it after mailboxes_refresh and after giving notices. A server with no
 * mail server drops it. */
void mail_queue_add(struct db *, const struct queued_mail *);

/* Leaves the address NULL if the mail is gone or has expired. */
bool mail_queue_load(struct db *, int64_t id, struct queued_mail *);

bool mail_queue_note_attempt(struct db *, int64_t id);
bool mail_queue_remove(struct db *, int64_t id);

#endif
