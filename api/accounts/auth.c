#include "api/http/auth.h"

#include <string.h>

#include "api/accounts/scopes.h"
#include "api/accounts/secrets.h"

const char *const token_scopes[] = {"read", "play", "account", NULL};

void auth_queue(struct db *db, const char *token, struct rows *found)
{
    struct secret_hash hash = hash_token(token);

    tokens_find(db, &hash, found);
}

bool auth_read(struct rows *found, struct caller *caller)
{
    struct token token;

    if (!tokens_found(found, &token))
        return false;
    *caller = (struct caller){.player = token.player, .name = token.player_name, .token = token.id};
    for (enum scope scope = SCOPE_READ; scope <= SCOPE_ACCOUNT; scope++)
        if (strcmp(token.scope, token_scope_name(scope)) == 0)
            caller->scope = scope;
    return true;
}
