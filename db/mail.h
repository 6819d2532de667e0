/* The table of e-mail addresses. */
#ifndef DB_MAIL_H
#define DB_MAIL_H

#include "db/db.h"

struct mail_address {
    const char *address;  /* NULL if the player has none */
    const char *spelling; /* how the player wrote it, which need not be ASCII */
    bool confirmed;       /* and not refused since */
    const char *refusal;  /* what the mail server said when it refused it for good, or NULL */
    int64_t confirm_by;
    bool to_be_asked; /* the mail that asks for confirmation has yet to go */
    const char *confirm_code, *unsubscribe_code;
    int attempts; /* how many mails to it have failed in a row */
};

enum mail_link { LINK_CONFIRM, LINK_UNSUBSCRIBE };

bool mail_load(struct db *, int64_t player, struct mail_address *);

/* The player whom a link's code belongs to, or 0 if it is unknown or has expired. */
bool mail_find_link(struct db *, enum mail_link, const char *code, int64_t *player);

/* These queue. A new address is unconfirmed. */
void mail_set(struct db *, int64_t player, const struct mail_address *, int64_t confirm_by);
void mail_remove(struct db *, int64_t player);

/* Queues the confirmation, and the mail about the turns and invitations that are waiting. Call
 * mailboxes_refresh after it. */
void mail_confirm(struct db *, const char *code);

bool mail_note_asked(struct db *, const char *code);
bool mail_note_attempts(struct db *, int64_t player, int attempts);

/* Records that the mail server has refused an address for good. `was_new` is false if the address
 * is no longer the player's, or had been refused already. Call it under players_lock. */
bool mail_note_refusal(struct db *, int64_t player, const char *address, const char *refusal,
                       bool *was_new);

#endif
