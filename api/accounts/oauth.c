#include "api/accounts/oauth.h"

#include <sodium.h>
#include <string.h>

#include "api/accounts/redirect_uri.h"
#include "api/accounts/scopes.h"
#include "api/accounts/secrets.h"
#include "api/http/form.h"
#include "db/authorization_codes.h"

enum { CODE_SECONDS = 120, MAX_CODES = 20 };
enum { CHALLENGE_LENGTH = 43, MIN_VERIFIER_LENGTH = 43, MAX_VERIFIER_LENGTH = 128 };

static bool refuse_parameter(struct problem *problem, const char *error, const char *field,
                             const char *detail)
{
    fail_at(problem, PROBLEM_INVALID_FIELD, field, "%s", detail);
    return fail_because(problem, error);
}

/* Takes the widest scope of the list. A frontend never gets to manage the account. */
static bool read_scopes(const char *list, enum scope *widest)
{
    *widest = SCOPE_NONE;
    for (list += strspn(list, " "); *list; list += strspn(list, " ")) {
        size_t length = strcspn(list, " ");
        enum scope scope = SCOPE_PLAY;

        while (scope && (strlen(token_scope_name(scope)) != length ||
                         strncmp(token_scope_name(scope), list, length) != 0))
            scope--;
        if (!scope)
            return false;
        *widest = scope > *widest ? scope : *widest;
        list += length;
    }
    return *widest != SCOPE_NONE;
}

bool check_authorization(struct arena *arena, struct authorization *asked, struct problem *problem)
{
    asked->destination = redirect_destination(arena, asked->redirect_uri);
    if (!asked->destination)
        return refuse_parameter(
            problem, "invalid_request", "redirect_uri",
            "redirect_uri must be an https URL, an http URL of localhost, or an "
            "app's own URI such as com.example.app:/done. It must be ASCII, with "
            "no user name and no fragment.");
    if (strcmp(asked->response_type, "code") != 0)
        return refuse_parameter(problem, "unsupported_response_type", "response_type",
                                "response_type must be code.");
    if (strcmp(asked->code_challenge_method, "S256") != 0)
        return refuse_parameter(problem, "invalid_request", "code_challenge_method",
                                "code_challenge_method must be S256.");
    if (strlen(asked->code_challenge) != CHALLENGE_LENGTH)
        return refuse_parameter(
            problem, "invalid_request", "code_challenge",
            "code_challenge must be the verifier's SHA-256 in base64url, without "
            "padding: 43 characters.");
    return read_scopes(asked->scopes ? asked->scopes : "play", &asked->scope) ||
           refuse_parameter(problem, "invalid_scope", "scope", "scope must be read or play.");
}

const char *grant_authorization(struct db *db, struct arena *arena,
                                const struct authorization *asked, int64_t player,
                                struct problem *problem)
{
    const char *code = new_link_code(arena);
    struct secret_hash hash = hash_token(code);
    struct account account;
    struct authorization_code stored = {
        .player = player,
        .client_id = asked->client_id,
        .redirect_uri = asked->redirect_uri,
        .code_challenge = asked->code_challenge,
        .scope = token_scope_name(asked->scope),
        .label = asked->destination,
    };

    db_begin(db);
    if (!lock_account(db, player, &account, problem))
        return NULL;
    authorization_codes_add(db, &stored, &hash, CODE_SECONDS, MAX_CODES);
    return db_commit(db) || fail_database(problem, db) ? code : NULL;
}

const char *authorization_redirect(struct arena *arena, const struct authorization *asked,
                                   const char *issuer, const char *outcome, const char *value)
{
    return arena_format(
        arena, "%s%c%s=%s%s%s&iss=%s", asked->redirect_uri,
        strchr(asked->redirect_uri, '?') ? '&' : '?', outcome, value, asked->state ? "&state=" : "",
        asked->state ? form_encode(arena, asked->state) : "", form_encode(arena, issuer));
}

static bool verifier_fits(const char *verifier, const char *challenge)
{
    struct secret_hash hash = hash_token(verifier);
    char expected[CHALLENGE_LENGTH + 1];

    sodium_bin2base64(expected, sizeof expected, hash.bytes, sizeof hash.bytes,
                      sodium_base64_VARIANT_URLSAFE_NO_PADDING);
    return strlen(verifier) >= MIN_VERIFIER_LENGTH && strlen(verifier) <= MAX_VERIFIER_LENGTH &&
           strcmp(expected, challenge) == 0;
}

static bool refuse_grant(struct problem *problem, const char *detail)
{
    return refuse_parameter(problem, "invalid_grant", "code", detail);
}

/* Locks the code's player, so that two uses of one code take turns. */
static bool lock_code(struct db *db, const struct secret_hash *hash, const struct redemption *sent,
                      struct authorization_code *code, struct account *account,
                      struct problem *problem)
{
    if (!authorization_codes_find(db, hash, code) || !players_lock(db, code->player, account) ||
        !authorization_codes_find(db, hash, code))
        return fail_database(problem, db);
    if (!code->player)
        return refuse_grant(problem, "The code is not known.");
    if (strcmp(code->client_id, sent->client_id) != 0 ||
        strcmp(code->redirect_uri, sent->redirect_uri) != 0)
        return refuse_grant(problem, "client_id and redirect_uri must be exactly those with which "
                                     "the code was asked for.");
    return verifier_fits(sent->code_verifier, code->code_challenge) ||
           refuse_grant(problem, "code_verifier must have 43 to 128 characters, and its SHA-256 "
                                 "must be the code_challenge.");
}

static bool revoke_first_use(struct db *db, const struct authorization_code *code,
                             struct problem *problem)
{
    bool found;

    if (!tokens_remove(db, code->player, code->token, &found) || !db_commit(db))
        return fail_database(problem, db);
    return refuse_grant(problem, "The code has been used before, so its token is now revoked. Ask "
                                 "the player again.");
}

bool redeem_authorization(struct db *db, struct arena *arena, const struct redemption *sent,
                          struct grant *grant, struct problem *problem)
{
    struct secret_hash hash = hash_token(sent->code);
    struct authorization_code code;
    struct account account;

    db_begin(db);
    if (!lock_code(db, &hash, sent, &code, &account, problem))
        return false;
    if (code.token)
        return revoke_first_use(db, &code, problem);
    if (code.expired)
        return refuse_grant(problem, "The code has expired. It is good for two minutes.");
    *grant = (struct grant){.token = {.scope = code.scope, .label = code.label},
                            .lifetime = OAUTH_TOKEN_SECONDS};
    if (!issue_token(db, arena, &account, grant, problem))
        return false;
    authorization_codes_spend(db, &hash, grant->token.id);
    return db_commit(db) || fail_database(problem, db);
}
