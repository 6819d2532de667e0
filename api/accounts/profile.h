/* What players keep in their accounts: reading it, changing it, and deleting it. */
#ifndef API_ACCOUNTS_PROFILE_H
#define API_ACCOUNTS_PROFILE_H

#include <jansson.h>

#include "api/base/arena.h"
#include "api/http/input.h"
#include "db/mail.h"
#include "db/orders.h"
#include "db/players.h"

enum { VACATION_DAYS = 30, CONFIRM_DAYS = 7 };

struct profile {
    struct account account;
    struct mail_address email;
    int64_t vacation_left; /* microseconds that are neither taken nor booked */
    int64_t last_notice;
    struct orders orders;
    struct rows moderation; /* for moderation_next */
};

/* A field that is absent stays as it is, and one that is null is cleared. */
struct profile_change {
    const char *display_name, *password;
    const char *email, *email_spelling; /* in ASCII, and as it was typed */
    bool email_notices, bot;
    json_t *preferences; /* merged by key */
    int64_t vacation_until;
    int64_t vacation_for; /* seconds from now, in place of vacation_until */
    struct orders_change orders;
    struct {
        enum presence display_name, password, email, email_notices, bot, preferences, vacation,
            orders;
    } sent;
};

bool load_profile(struct db *, int64_t player, struct profile *, struct problem *);

/* All of it or none. A change of password is work for a slow worker. */
bool change_profile(struct db *, struct arena *, const struct settings *, int64_t player,
                    const struct profile_change *, struct problem *);

/* Whether the change would send a mail that asks to confirm an address. */
bool asks_for_confirmation(const struct profile_change *, const struct mail_address *present);

/* The new code, or NULL. The old one stops working. */
const char *renew_recovery_code(struct db *, struct arena *, int64_t player, struct problem *);

/* Keeps only the games and, unless `anonymize`, the name under which they were played. */
bool delete_account(struct db *, struct arena *, int64_t player, bool anonymize, struct problem *);

#endif
