/* The mails about an account itself. Each is queued in the caller's transaction, after all else. */
#ifndef API_ACCOUNTS_ACCOUNT_MAIL_H
#define API_ACCOUNTS_ACCOUNT_MAIL_H

#include "api/base/arena.h"
#include "db/players.h"

void mail_sign_in_link(struct db *, struct arena *, const struct account *, const char *address,
                       const char *url, int seconds);

/* These go to the address that was confirmed before the change. `site` is where links start. */
void mail_password_changed(struct db *, struct arena *, const struct account *, const char *address,
                           const char *site);
void mail_address_changed(struct db *, struct arena *, const struct account *, const char *address,
                          const char *site);

#endif
