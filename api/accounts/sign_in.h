/* The ways to a token: signing up, a password, a recovery code, or a token for the account. */
#ifndef API_ACCOUNTS_SIGN_IN_H
#define API_ACCOUNTS_SIGN_IN_H

#include "api/base/arena.h"
#include "api/problem.h"
#include "db/players.h"

enum { MIN_NAME_LENGTH = 2, MAX_NAME_LENGTH = 32, MAX_DISPLAY_NAME_LENGTH = 64 };
enum { MAX_TOKENS = 100, MAX_LABEL_LENGTH = 100 };

struct credentials {
    const char *name;
    const char *password, *recovery_code; /* one of them */
};

/* The caller chooses the token's scope and label. The rest is filled in. */
struct grant {
    struct token token;
    const char *secret;
    const char *recovery_code; /* a new one, or NULL if the old one stands */
};

/* The password may be NULL. */
bool sign_up(struct db *, struct arena *, const struct credentials *, const char *display_name,
             struct grant *, struct problem *);
bool sign_in(struct db *, struct arena *, const struct credentials *, struct grant *,
             struct problem *);
bool add_token(struct db *, struct arena *, int64_t player, struct grant *, struct problem *);

/* Refuses an account that has been deleted since its token was looked up. */
bool check_living(const struct account *, struct problem *);

/* In a transaction: players_lock, then check_living. */
bool lock_account(struct db *, int64_t player, struct account *, struct problem *);

/* hash_password, with a refusal. */
bool set_password(struct account *, struct arena *, const char *password, struct problem *);

#endif
