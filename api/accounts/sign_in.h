/* The ways to a token: a password, a recovery code, a link, or a token for the account. */
#ifndef API_ACCOUNTS_SIGN_IN_H
#define API_ACCOUNTS_SIGN_IN_H

#include "api/accounts/account.h"
#include "api/base/arena.h"

enum { MAX_TOKENS = 100, MAX_LABEL_LENGTH = 100 };
enum { MAX_TOKEN_LIFETIME = 10 * 365 * 86400 }; /* seconds */

/* The caller chooses the token's scope, its label and its lifetime. The rest is filled in. */
struct grant {
    struct token token;
    int64_t lifetime; /* in seconds; with 0 the token does not expire */
    const char *secret;
    const char *recovery_code; /* a new one, or NULL if the old one stands */
};

/* It checks a hash, which is work for a slow worker. */
bool sign_in_by_password(struct db *, struct arena *, const char *name, const char *password,
                         struct grant *, struct problem *);

/* The code stays good until the new token or the next code is first used, since the answer that
 * holds them may be lost. */
bool sign_in_by_recovery_code(struct db *, struct arena *, const char *name, const char *code,
                              struct grant *, struct problem *);

bool sign_in_by_link(struct db *, struct arena *, const char *code, struct grant *,
                     struct problem *);

/* For a player who holds a token already. It is refused if they have as many as are allowed. */
bool add_token(struct db *, struct arena *, int64_t player, struct grant *, struct problem *);

/* Adds the token, in a transaction that has locked the account. If the player has as many as are
 * allowed, it revokes the oldest, since a refusal would lock out one who holds none of them. */
bool issue_token(struct db *, struct arena *, const struct account *, struct grant *,
                 struct problem *);

#endif
