/* Signing in and out: making, listing and revoking tokens. */
#include "api/routes/accounts.h"

#include "api/accounts/names.h"
#include "api/accounts/scopes.h"
#include "api/accounts/secrets.h"
#include "api/accounts/sign_in.h"
#include "api/http/feed.h"
#include "api/http/input.h"
#include "api/http/limiter.h"
#include "api/routes/path.h"
#include "api/views/account.h"

static const struct rate sign_ins = {"sign-ins from one address", 60, 600};
static const struct rate guesses = {"tries at one player's password", 10, 600};

struct credentials {
    const char *name, *password, *recovery_code, *sign_in_code;
};

static bool grant_to_caller(struct request *request, struct grant *grant, struct problem *problem)
{
    if (!request->caller.player)
        return fail(problem, PROBLEM_UNAUTHORIZED,
                    "Send a name with its password or recovery_code, or a token of scope account.");
    if (request->caller.scope < SCOPE_ACCOUNT)
        return fail(problem, PROBLEM_INSUFFICIENT_SCOPE,
                    "Only a token of scope account makes others. Send one, or a name with its "
                    "password or recovery_code.");
    return add_token(request_db(request), request->arena, request->caller.player, grant, problem);
}

/* Only passwords are limited by name, so that a stranger's guesses cannot bar a recovery. */
static bool sign_in_by_name(struct request *request, const struct credentials *given,
                            struct grant *grant, struct problem *problem)
{
    struct db *db = request_db(request);

    if (!given->name)
        return fail_at(problem, PROBLEM_MISSING_FIELD, "/name", "Send the player's name too.");
    if (!given->password == !given->recovery_code)
        return fail_at(problem, given->password ? PROBLEM_INVALID_FIELD : PROBLEM_MISSING_FIELD,
                       "/password", "With a name, send either password or recovery_code.");
    if (!limit_address(request, &sign_ins, problem))
        return false;
    if (given->recovery_code)
        return sign_in_by_recovery_code(db, request->arena, given->name, given->recovery_code,
                                        grant, problem);
    return limit_name(request, &guesses, given->name, problem) &&
           sign_in_by_password(db, request->arena, given->name, given->password, grant, problem);
}

static bool grant_token(struct request *request, const struct credentials *given,
                        struct grant *grant, struct problem *problem)
{
    bool by_name = given->name || given->password || given->recovery_code;

    if (!given->sign_in_code)
        return by_name ? sign_in_by_name(request, given, grant, problem)
                       : grant_to_caller(request, grant, problem);
    if (by_name)
        return fail_at(problem, PROBLEM_INVALID_FIELD, "/sign_in_code",
                       "Send a sign_in_code alone, without a name, password or recovery_code.");
    return limit_address(request, &sign_ins, problem) &&
           sign_in_by_link(request_db(request), request->arena, given->sign_in_code, grant,
                           problem);
}

/* POST /v1/tokens */
void route_add_token(struct request *request, struct reply *reply)
{
    struct credentials credentials = {0};
    struct grant grant = {0};
    int scope = SCOPE_PLAY - SCOPE_READ;
    const struct input fields[] = {
        {"label", .text = &grant.token.label, .max = MAX_LABEL_LENGTH},
        {"scope", .choice = &scope, .choices = token_scopes},
        {"expires_in", .integer = &grant.lifetime, .min = 1, .max = MAX_TOKEN_LIFETIME},
        {"name", .text = &credentials.name, .trim = true, .max = MAX_NAME_LENGTH},
        {"password", .text = &credentials.password, .max = MAX_PASSWORD_LENGTH},
        {"recovery_code", .text = &credentials.recovery_code, .trim = true,
         .max = MAX_PASSWORD_LENGTH},
        {"sign_in_code", .text = &credentials.sign_in_code, .trim = true,
         .max = MAX_PASSWORD_LENGTH},
        {0},
    };
    struct problem problem;
    bool readable = input_body(request, fields, &problem);

    if (readable && credentials.password && reply_on_worker(reply))
        return;
    grant.token.scope = token_scopes[scope];
    if (readable && grant_token(request, &credentials, &grant, &problem))
        view_new_token(reply_json(reply, 201), &grant);
    else
        reply_problem(reply, &problem);
}

/* GET /v1/tokens */
void route_tokens(struct request *request, struct reply *reply)
{
    struct problem problem;
    struct feed feed;
    struct rows rows;
    struct token token;
    struct writer *out;

    if (!feed_start(&feed, request, reply, &problem)) {
        reply_problem(reply, &problem);
    } else if (!tokens_list(request_db(request), request->caller.player, feed.after, feed.limit + 1,
                            &rows)) {
        reply_database_failure(reply);
    } else {
        while (tokens_next(&rows, &token) && (out = feed_item(&feed, token.id))) {
            view_token_fields(out, &token);
            write_boolean(out, "current", token.id == request->caller.token);
        }
        feed_finish(&feed, NULL, NULL);
    }
}

static void revoke(struct request *request, struct reply *reply, int64_t token)
{
    bool found;

    if (!tokens_remove(request_db(request), request->caller.player, token, &found))
        reply_database_failure(reply);
    else if (!found)
        reply_fail(reply, PROBLEM_NOT_FOUND, "You have no such token. GET /v1/tokens lists yours.");
    else
        reply_empty(reply, 204);
}

/* DELETE /v1/tokens/{id} */
void route_revoke_token(struct request *request, struct reply *reply)
{
    revoke(request, reply, path_number(request, "id"));
}

/* DELETE /v1/tokens/current */
void route_sign_out(struct request *request, struct reply *reply)
{
    revoke(request, reply, request->caller.token);
}

/* DELETE /v1/tokens/others */
void route_sign_out_others(struct request *request, struct reply *reply)
{
    struct db *db = request_db(request);
    struct account account;
    struct problem problem;

    db_begin(db);
    if (!lock_account(db, request->caller.player, &account, &problem)) {
        reply_problem(reply, &problem);
        return;
    }
    tokens_remove_others(db, account.id, request->caller.token);
    if (db_commit(db))
        reply_empty(reply, 204);
    else
        reply_database_failure(reply);
}
