/* Asking for a link that signs a player in. */
#include "api/routes/accounts.h"

#include "api/accounts/email_address.h"
#include "api/accounts/sign_in_links.h"
#include "api/http/input.h"
#include "api/http/limiter.h"

static const struct rate asks = {"sign-in mails from one address", 20, 3600};
static const struct rate mails = {"sign-in mails to one e-mail address", 5, 3600};

/* Nothing here depends on whether the address is known, the limits included. */
static bool link_by_mail(struct request *request, struct reply *reply, const char *typed,
                         struct problem *problem)
{
    bool can_mail = request->service->settings.smtp_url != NULL;
    const char *address;

    if (!read_mail_address(request->arena, typed, &address, problem) ||
        !limit_address(request, &asks, problem) || !limit_name(request, &mails, address, problem) ||
        (can_mail && !ask_for_sign_in_mail(request_db(request), address, problem)))
        return false;

    struct writer *out = reply_json(reply, 202);

    open_object(out, NULL);
    write_boolean(out, "email_available", can_mail);
    close_object(out);
    return true;
}

static bool link_for_caller(struct request *request, struct reply *reply, struct problem *problem)
{
    struct sign_in_link link;

    if (request->caller.scope < SCOPE_ACCOUNT)
        return fail(problem,
                    request->caller.player ? PROBLEM_INSUFFICIENT_SCOPE : PROBLEM_UNAUTHORIZED,
                    "Send an email, or a token of scope account.");
    if (!make_sign_in_link(request_db(request), request->arena, &request->service->settings,
                           request->caller.player, SIGN_IN_LINK_SECONDS, &link, problem))
        return false;

    struct writer *out = reply_json(reply, 201);

    open_object(out, NULL);
    write_string(out, "url", link.url);
    write_string(out, "code", link.code);
    write_moment(out, "expires", link.expires);
    close_object(out);
    return true;
}

/* POST /v1/sign-in-links */
void route_add_sign_in_link(struct request *request, struct reply *reply)
{
    const char *email = NULL;
    const struct input fields[] = {
        {"email", .text = &email, .trim = true, .min = 1, .max = MAX_ADDRESS_LENGTH},
        {0},
    };
    struct problem problem;

    if (!input_body(request, fields, &problem) ||
        !(email ? link_by_mail(request, reply, email, &problem)
                : link_for_caller(request, reply, &problem)))
        reply_problem(reply, &problem);
}
