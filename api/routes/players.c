/* Signing up. */
#include "api/routes/accounts.h"

#include "api/accounts/scopes.h"
#include "api/accounts/secrets.h"
#include "api/accounts/sign_in.h"
#include "api/http/input.h"
#include "api/http/limiter.h"
#include "api/views/account.h"

static const struct rate sign_ups = {"sign-ups from one address", 60, 3600};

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

    if (readable && credentials.password && reply_on_worker(reply))
        return;
    if (readable && limit_address(request, &sign_ups, &problem) &&
        sign_up(request_db(request), request->arena, &credentials, display_name, &grant, &problem))
        view_new_player(reply_json(reply, 201), &grant, display_name);
    else
        reply_problem(reply, &problem);
}
