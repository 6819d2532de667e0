/* Finding the player to whom a request's token belongs. */
#ifndef API_ACCOUNTS_AUTH_H
#define API_ACCOUNTS_AUTH_H

#include "api/http/auth.h"

extern const struct authenticator token_authenticator;

#endif
