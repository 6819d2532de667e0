/* Signing up and signing in. */
#include "api/routes/accounts.h"

#include "api/accounts/scopes.h"
#include "api/accounts/secrets.h"
#include "api/accounts/sign_in.h"
#include "api/http/input.h"
#include "api/http/limiter.h"
#include "api/views/account.h"

static const struct rate sign_ups = {"sign-ups from one address", 60, 3600};
static const struct rate sign_ins = {"sign-ins from one address", 60, 600};
static const struct rate guesses = {"tries at one player's password", 10, 600};

/* POST /v1/players */
void route_sign_up(struct request *request, struct reply *reply)
{
    struct credentials credentials = {0};
    const char *display_name = NULL;
    const struct input fields[] = {
        {"name", .text = &credentials.name, .required = true, .min = MIN_NAME_LENGTH,
         .max = MAX_NAME_LENGTH},
        {"display_name", .text = &display_name, .min = 1, .max = MAX_DISPLAY_NAME_LENGTH},
        {"password", .text = &credentials.password, .min = MIN_PASSWORD_LENGTH,
         .max = MAX_PASSWORD_LENGTH},
        {0},
    };
    struct grant grant = {.token = {.scope = token_scope_name(SCOPE_ACCOUNT), .label = "sign-up"}};
    struct problem problem;
    bool readable = input_body(request, fields, &problem);

    if (readable && credentials.password && reply_later(reply))
        return;
    if (readable && limit_address(request, &sign_ups, &problem) &&
        sign_up(request_db(request), request->arena, &credentials, display_name, &grant, &problem))
        view_new_player(reply_json(reply, 201), &grant, display_name);
    else
        reply_problem(reply, &problem);
}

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
static bool grant_token(struct request *request, const struct credentials *given,
                        struct grant *grant, struct problem *problem)
{
    if (!given->name && !given->password && !given->recovery_code)
        return grant_to_caller(request, grant, problem);
    if (!given->name)
        return fail_at(problem, PROBLEM_MISSING_FIELD, "/name", "Send the player's name too.");
    if (!given->password == !given->recovery_code)
        return fail_at(problem, given->password ? PROBLEM_INVALID_FIELD : PROBLEM_MISSING_FIELD,
                       "/password", "With a name, send either password or recovery_code.");
    return limit_address(request, &sign_ins, problem) &&
           (!given->password || limit_name(request, &guesses, given->name, problem)) &&
           sign_in(request_db(request), request->arena, given, grant, problem);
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
        {"name", .text = &credentials.name, .max = MAX_NAME_LENGTH},
        {"password", .text = &credentials.password, .max = MAX_PASSWORD_LENGTH},
        {"recovery_code", .text = &credentials.recovery_code, .max = MAX_PASSWORD_LENGTH},
        {0},
    };
    struct problem problem;
    bool readable = input_body(request, fields, &problem);

    if (readable && credentials.password && reply_later(reply))
        return;
    grant.token.scope = token_scopes[scope];
    if (readable && grant_token(request, &credentials, &grant, &problem))
        view_new_token(reply_json(reply, 201), &grant);
    else
        reply_problem(reply, &problem);
}
