#include "api/accounts/auth.h"

#include <string.h>

#include "api/accounts/account.h"
#include "api/accounts/scopes.h"
#include "api/accounts/secrets.h"
#include "api/http/route.h"

const char *const token_scopes[] = {"read", "play", "account", NULL};

static void auth_queue(struct db *db, const char *token, struct rows *found)
{
    struct secret_hash hash = hash_token(token);

    tokens_find(db, &hash, found);
}

/* A database that takes no writes must still let players read, so a failure here refuses nobody. */
static bool is_still_valid(struct db *db, const struct bearer *bearer)
{
    bool valid = true;

    if (!bearer->use_is_noted)
        tokens_note_use(db, bearer->token, &valid);
    return valid;
}

static bool only_reads(const struct route *route)
{
    return strcmp(route->method, "GET") == 0;
}

static bool auth_read(struct db *db, struct rows *found, const struct route *route,
                      struct caller *caller, struct problem *problem)
{
    struct bearer bearer;

    if (!tokens_found(found, &bearer) || !is_still_valid(db, &bearer))
        return fail(problem, PROBLEM_UNAUTHORIZED,
                    "The token is not known: it is mistyped, has expired or was revoked. POST "
                    "/v1/tokens gives a new one for a name and a password.");
    if (bearer.suspended_until && !only_reads(route) && !(route->flags & ROUTE_WHILE_SUSPENDED))
        return fail_suspended(problem, bearer.suspended_until);
    *caller =
        (struct caller){.player = bearer.player, .name = bearer.player_name, .token = bearer.token};
    for (enum scope scope = SCOPE_READ; scope <= SCOPE_ACCOUNT; scope++)
        if (strcmp(bearer.scope, token_scope_name(scope)) == 0)
            caller->scope = scope;
    return true;
}

const struct authenticator token_authenticator = {
    .queue = auth_queue,
    .read = auth_read,
    .advice = "POST /v1/players gives a new player a token.",
};
