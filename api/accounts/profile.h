/* What players keep in their accounts: reading it, changing it, and deleting it. */
#ifndef API_ACCOUNTS_PROFILE_H
#define API_ACCOUNTS_PROFILE_H

#include <jansson.h>

#include "api/base/arena.h"
#include "api/http/input.h"
#include "db/mail.h"
#include "db/players.h"

enum { MAX_PREFERENCES_BYTES = 8192, VACATION_DAYS = 30, CONFIRM_DAYS = 7 };

struct profile {
    struct account account;
    struct mail_address email;
    int64_t vacation_left; /* microseconds that are neither taken nor booked */
    int64_t last_notice;
};

/* A field that is absent stays as it is, and one that is null is cleared. */
struct profile_change {
    const char *display_name, *password, *email;
    bool email_notices;
    json_t *preferences; /* merged by key */
    int64_t vacation_until;
    struct {
        enum presence display_name, password, email, email_notices, preferences, vacation_until;
    } sent;
};

bool load_profile(struct db *, int64_t player, struct profile *, struct problem *);

/* All of it or none. Hashing a password is slow, so keep that off the HTTP threads. */
bool change_profile(struct db *, struct arena *, int64_t player, const struct profile_change *,
                    struct problem *);

/* The new code, or NULL. The old one stops working. */
const char *renew_recovery_code(struct db *, struct arena *, int64_t player, struct problem *);

/* Keeps only the name, and the games that were played under it. */
bool delete_account(struct db *, int64_t player, struct problem *);

#endif
