/* OAuth: the server's metadata, the two requests of the consent page, and the token endpoint. */
#include "api/routes/accounts.h"

#include <string.h>

#include "api/accounts/oauth.h"
#include "api/accounts/scopes.h"
#include "api/http/form.h"
#include "api/http/input.h"
#include "api/http/limiter.h"

static const struct rate redemptions = {"OAuth codes from one address", 600, 600};

static const char *issuer_of(const struct request *request)
{
    return settings_site_url(&request->service->settings, request->arena);
}

static void write_list(struct writer *out, const char *key, const char *const *items)
{
    open_list(out, key);
    for (; *items; items++)
        write_string(out, NULL, *items);
    close_list(out);
}

/* GET /.well-known/oauth-authorization-server */
void route_oauth_metadata(struct request *request, struct reply *reply)
{
    const char *issuer = issuer_of(request);
    struct writer *out = reply_json(reply, 200);

    open_object(out, NULL);
    write_string(out, "issuer", issuer);
    write_string(out, "authorization_endpoint",
                 arena_format(request->arena, "%s/oauth/authorize", issuer));
    write_string(out, "token_endpoint", arena_format(request->arena, "%s/v1/oauth/token", issuer));
    write_list(out, "scopes_supported", (const char *[]){"read", "play", NULL});
    write_list(out, "response_types_supported", (const char *[]){"code", NULL});
    write_list(out, "response_modes_supported", (const char *[]){"query", NULL});
    write_list(out, "grant_types_supported", (const char *[]){"authorization_code", NULL});
    write_list(out, "code_challenge_methods_supported", (const char *[]){"S256", NULL});
    write_list(out, "token_endpoint_auth_methods_supported", (const char *[]){"none", NULL});
    write_boolean(out, "authorization_response_iss_parameter_supported", true);
    close_object(out);
}

static bool read_authorization(struct request *request, struct authorization *asked,
                               struct problem *problem)
{
    const struct input fields[] = {
        {"response_type", .text = &asked->response_type, .required = true},
        {"client_id", .text = &asked->client_id, .required = true, .max = MAX_CLIENT_ID_LENGTH},
        {"redirect_uri", .text = &asked->redirect_uri, .required = true,
         .max = MAX_REDIRECT_LENGTH},
        {"code_challenge", .text = &asked->code_challenge, .required = true},
        {"code_challenge_method", .text = &asked->code_challenge_method, .required = true},
        {"scope", .text = &asked->scopes},
        {"state", .text = &asked->state, .max = MAX_STATE_LENGTH},
        {0},
    };

    *asked = (struct authorization){0};
    return input_query(request, fields, problem) &&
           check_authorization(request->arena, asked, problem);
}

/* GET /v1/oauth/authorization */
void route_authorization(struct request *request, struct reply *reply)
{
    struct authorization asked;
    struct problem problem;

    if (!read_authorization(request, &asked, &problem)) {
        reply_problem(reply, &problem);
        return;
    }

    struct writer *out = reply_json(reply, 200);

    open_object(out, NULL);
    write_string(out, "destination", asked.destination);
    write_string(out, "scope", token_scope_name(asked.scope));
    write_string(out, "deny_url",
                 authorization_redirect(request->arena, &asked, issuer_of(request), "error",
                                        "access_denied"));
    close_object(out);
}

/* POST /v1/oauth/authorization */
void route_authorize(struct request *request, struct reply *reply)
{
    struct authorization asked;
    struct problem problem;
    const char *code = NULL;

    if (read_authorization(request, &asked, &problem))
        code = grant_authorization(request_db(request), request->arena, &asked,
                                   request->caller.player, &problem);
    if (!code) {
        reply_problem(reply, &problem);
        return;
    }

    struct writer *out = reply_json(reply, 201);

    open_object(out, NULL);
    write_string(out, "url",
                 authorization_redirect(request->arena, &asked, issuer_of(request), "code", code));
    close_object(out);
}

static bool read_required(const struct request *request, const char *name, const char **value,
                          struct problem *problem)
{
    if (form_field(request->arena, request->body, name, value) && *value)
        return true;
    fail(problem, PROBLEM_INVALID_FIELD,
         "Send %s once, in a body of the type application/x-www-form-urlencoded.", name);
    fail_because(problem, "invalid_request");
    return false;
}

static bool read_redemption(const struct request *request, struct redemption *sent,
                            struct problem *problem)
{
    const char *grant_type;

    if (!read_required(request, "grant_type", &grant_type, problem))
        return false;
    if (strcmp(grant_type, "authorization_code") != 0) {
        fail(problem, PROBLEM_INVALID_FIELD, "grant_type must be authorization_code.");
        return fail_because(problem, "unsupported_grant_type");
    }
    return read_required(request, "code", &sent->code, problem) &&
           read_required(request, "code_verifier", &sent->code_verifier, problem) &&
           read_required(request, "client_id", &sent->client_id, problem) &&
           read_required(request, "redirect_uri", &sent->redirect_uri, problem);
}

/* Client libraries expect a refusal in OAuth's own form. Other failures are problems as ever. */
static void refuse_redemption(struct reply *reply, const struct problem *problem)
{
    if (problem->code != PROBLEM_INVALID_FIELD) {
        reply_problem(reply, problem);
        return;
    }

    struct writer *out = reply_json(reply, 400);

    open_object(out, NULL);
    write_string(out, "error", problem->reason);
    write_string(out, "error_description", problem->detail);
    close_object(out);
}

/* POST /v1/oauth/token */
void route_oauth_token(struct request *request, struct reply *reply)
{
    struct redemption sent;
    struct grant grant;
    struct problem problem;

    if (!limit_address(request, &redemptions, &problem) ||
        !read_redemption(request, &sent, &problem) ||
        !redeem_authorization(request_db(request), request->arena, &sent, &grant, &problem)) {
        refuse_redemption(reply, &problem);
        return;
    }

    struct writer *out = reply_json(reply, 200);

    open_object(out, NULL);
    write_string(out, "access_token", grant.secret);
    write_string(out, "token_type", "Bearer");
    write_integer(out, "expires_in", grant.lifetime);
    write_string(out, "scope", grant.token.scope);
    close_object(out);
}
