/* Making an account, and the invitations that a closed server asks for. */
#ifndef API_ACCOUNTS_SIGN_UP_H
#define API_ACCOUNTS_SIGN_UP_H

#include "api/accounts/sign_in.h"
#include "api/settings.h"
#include "db/sign_up.h"

enum { MAX_INVITATION_USES = 1000, MAX_INVITATION_DAYS = 365, DEFAULT_INVITATION_DAYS = 14 };

struct newcomer {
    const char *name;
    const char *display_name, *password, *invitation; /* each may be NULL */
    bool bot;
};

/* With a password, it is work for a slow worker. */
bool sign_up(struct db *, struct arena *, const struct settings *, const struct newcomer *,
             struct grant *, struct problem *);

/* The caller gives the label and the number of uses. Returns the code, or NULL. */
const char *make_invitation(struct db *, struct arena *, struct sign_up_invitation *,
                            int64_t seconds, struct problem *);

const char *invitation_url(const struct settings *, struct arena *, const char *code);

#endif
