/* The names of a token's scopes, in the API and in the database. */
#ifndef API_ACCOUNTS_SCOPES_H
#define API_ACCOUNTS_SCOPES_H

#include "api/http/auth.h"

/* From SCOPE_READ on. Ends with NULL. */
extern const char *const token_scopes[];

static inline const char *token_scope_name(enum scope scope)
{
    return token_scopes[scope - SCOPE_READ];
}

#endif
