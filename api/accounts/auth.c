#include "api/accounts/auth.h"

#include <string.h>

#include "api/accounts/scopes.h"
#include "api/accounts/secrets.h"

const char *const token_scopes[] = {"read", "play", "account", NULL};

static void auth_queue(struct db *db, const char *token, struct rows *found)
{
    struct secret_hash hash = hash_token(token);

    tokens_find(db, &hash, found);
}

static bool auth_read(struct db *db, struct rows *found, const struct route *route,
                      struct caller *caller, struct problem *problem)
{
    struct token token;

    (void)db, (void)route;
    if (!tokens_found(found, &token))
        return fail(problem, PROBLEM_UNAUTHORIZED,
                    "The token is not known: it is mistyped, or was revoked. POST /v1/tokens gives "
                    "a new one for a name and a password.");
    *caller = (struct caller){.player = token.player, .name = token.player_name, .token = token.id};
    for (enum scope scope = SCOPE_READ; scope <= SCOPE_ACCOUNT; scope++)
        if (strcmp(token.scope, token_scope_name(scope)) == 0)
            caller->scope = scope;
    return true;
}

const struct authenticator token_authenticator = {
    .queue = auth_queue,
    .read = auth_read,
    .advice = "POST /v1/players gives a new player a token.",
};
