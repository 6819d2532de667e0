/* Loading an account, with the refusals that follow from its state. */
#ifndef API_ACCOUNTS_ACCOUNT_H
#define API_ACCOUNTS_ACCOUNT_H

#include "api/problem.h"
#include "db/players.h"

/* Both refuse an account that has been deleted since its token was looked up. */
bool load_account(struct db *, int64_t player, struct account *, struct problem *);
bool lock_account(struct db *, int64_t player, struct account *, struct problem *);

/* Refuses with 404 if no player has the name. */
bool find_account(struct db *, const char *name, struct account *, struct problem *);

/* Call it before saving any text of the player's that others will read. */
bool check_not_muted(struct db *, int64_t player, struct problem *);

bool fail_suspended(struct problem *, int64_t until);

#endif
