/* OAuth's authorization code flow with PKCE (RFC 6749, 7636 and 9700), for public clients. Clients
 * do not register, so a player is shown the one thing that a client cannot fake: the place to which
 * the code will be sent. A refusal's `reason` is OAuth's error code. */
#ifndef API_ACCOUNTS_OAUTH_H
#define API_ACCOUNTS_OAUTH_H

#include "api/accounts/sign_in.h"
#include "api/http/auth.h"

enum { MAX_CLIENT_ID_LENGTH = 200, MAX_REDIRECT_LENGTH = 1000, MAX_STATE_LENGTH = 1000 };
enum { OAUTH_TOKEN_SECONDS = 365 * 86400 };

struct authorization {
    /* What the client sent. */
    const char *response_type, *client_id, *redirect_uri, *scopes, *state;
    const char *code_challenge, *code_challenge_method;

    /* What check_authorization makes of it. */
    enum scope scope;
    const char *destination; /* the redirect's host and port, or an app's own scheme */
};

bool check_authorization(struct arena *, struct authorization *, struct problem *);

/* Records the player's consent. Returns the code, or NULL. */
const char *grant_authorization(struct db *, struct arena *, const struct authorization *,
                                int64_t player, struct problem *);

/* The client's redirect_uri with an outcome, such as "code" and the code, and its state. */
const char *authorization_redirect(struct arena *, const struct authorization *, const char *issuer,
                                   const char *outcome, const char *value);

struct redemption {
    const char *code, *code_verifier, *client_id, *redirect_uri;
};

/* A code works once. A second use revokes the token of the first, since one of them is a thief's.
 */
bool redeem_authorization(struct db *, struct arena *, const struct redemption *, struct grant *,
                          struct problem *);

#endif
