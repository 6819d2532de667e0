/* The caller's own account. */
#include "api/routes/accounts.h"

#include "api/accounts/email_address.h"
#include "api/accounts/names.h"
#include "api/accounts/profile.h"
#include "api/accounts/scopes.h"
#include "api/accounts/secrets.h"
#include "api/base/time.h"
#include "api/decoding/orders.h"
#include "api/http/limiter.h"
#include "api/play/absence.h"
#include "api/views/account.h"
#include "db/recovery_codes.h"

static const struct rate password_changes = {"changes of password", 10, 600};
static const struct rate email_changes = {"changes of e-mail address", 10, 86400};
static const struct rate confirmations = {"mails that ask one address to confirm", 5, 86400};

/* GET /v1/me */
void route_me(struct request *request, struct reply *reply)
{
    struct problem problem;
    struct profile profile;

    if (!load_profile(request_db(request), request->caller.player, &profile, &problem)) {
        reply_problem(reply, &problem);
        return;
    }

    struct writer *out = reply_json(reply, 200);

    open_object(out, NULL);
    view_profile_fields(out, &profile);
    write_boolean(out, "email_available", request->service->settings.smtp_url != NULL);
    write_string(out, "scope", token_scope_name(request->caller.scope));
    close_object(out);
}

static bool read_change(struct request *request, struct profile_change *change,
                        struct problem *problem)
{
    json_t *orders = NULL;
    const struct input fields[] = {
        {"display_name", .text = &change->display_name, .trim = true, .min = 1,
         .max = MAX_DISPLAY_NAME_LENGTH, .presence = &change->sent.display_name},
        {"password", .text = &change->password, .min = MIN_PASSWORD_LENGTH,
         .max = MAX_PASSWORD_LENGTH, .presence = &change->sent.password},
        {"email", .text = &change->email_spelling, .trim = true, .min = 1,
         .max = MAX_ADDRESS_LENGTH, .presence = &change->sent.email},
        {"email_notices", .boolean = &change->email_notices,
         .presence = &change->sent.email_notices},
        {"bot", .boolean = &change->bot, .presence = &change->sent.bot},
        {"preferences", .object = &change->preferences, .presence = &change->sent.preferences},
        {"orders", .object = &orders, .presence = &change->sent.orders},
        {"vacation_until", .timestamp = &change->vacation_until,
         .presence = &change->sent.vacation},
        {"vacation_for", .integer = &change->vacation_for, .min = 1,
         .max = VACATION_DAYS * DAY / SECOND},
        {0},
    };

    if (!input_body(request, fields, problem) ||
        (change->sent.orders && !decode_orders(orders, "/orders", &change->orders, problem)))
        return false;
    if (change->vacation_for && change->sent.vacation)
        return fail_at(problem, PROBLEM_INVALID_FIELD, "/vacation_for",
                       "Send either vacation_for or vacation_until.");
    if (change->vacation_for)
        change->sent.vacation = INPUT_GIVEN;
    return !change->email_spelling ||
           read_mail_address(request->arena, change->email_spelling, &change->email, problem);
}

/* A frontend that only plays may keep its own settings, and nothing else of the account. */
static bool check_scope(const struct request *request, const struct profile_change *change,
                        struct problem *problem)
{
    bool manages_account = change->sent.display_name || change->sent.password ||
                           change->sent.email || change->sent.email_notices || change->sent.bot ||
                           change->sent.vacation;

    return !manages_account || request->caller.scope >= SCOPE_ACCOUNT ||
           fail(problem, PROBLEM_INSUFFICIENT_SCOPE,
                "This needs a token with the scope \"account\". One with \"play\" may save "
                "preferences and orders.");
}

/* An address counts only if a mail would go out, so saving it unchanged costs nothing. */
static bool limit_change(struct request *request, const struct profile_change *change,
                         struct problem *problem)
{
    struct mail_address present = {0};

    if (change->password && !limit_player(request, &password_changes, problem))
        return false;
    if (change->email && !mail_load(request_db(request), request->caller.player, &present))
        return fail_database(problem, request_db(request));
    return !asks_for_confirmation(change, &present) ||
           (limit_player(request, &email_changes, problem) &&
            limit_name(request, &confirmations, change->email, problem));
}

/* A failure here is none of the request's: its change is saved, and so is a job that does this. */
static void tell_games(struct request *request)
{
    struct problem ignored;

    play_absence(request->service, request_db(request), request->caller.player, &ignored);
}

/* PATCH /v1/me */
void route_change_me(struct request *request, struct reply *reply)
{
    struct profile_change change = {0};
    struct problem problem;
    bool readable =
        read_change(request, &change, &problem) && check_scope(request, &change, &problem);
    bool reaches_games = change.sent.vacation || change.sent.orders;

    if (readable && (change.password || reaches_games) && reply_on_worker(reply))
        return;
    if (!readable || !limit_change(request, &change, &problem) ||
        !change_profile(request_db(request), request->arena, &request->service->settings,
                        request->caller.player, &change, &problem)) {
        reply_problem(reply, &problem);
        return;
    }
    if (reaches_games)
        tell_games(request);
    route_me(request, reply);
}

/* DELETE /v1/me */
void route_delete_me(struct request *request, struct reply *reply)
{
    bool anonymize = false;
    const struct input fields[] = {{"anonymize", .boolean = &anonymize}, {0}};
    struct problem problem;

    if (!input_query(request, fields, &problem) ||
        !delete_account(request_db(request), request->arena, request->caller.player, anonymize,
                        &problem)) {
        reply_problem(reply, &problem);
        return;
    }
    tell_games(request);
    reply_empty(reply, 204);
}

/* POST /v1/me/recovery-code */
void route_renew_recovery_code(struct request *request, struct reply *reply)
{
    struct problem problem;
    const char *code =
        renew_recovery_code(request_db(request), request->arena, request->caller.player, &problem);

    if (!code) {
        reply_problem(reply, &problem);
        return;
    }

    struct writer *out = reply_json(reply, 200);

    open_object(out, NULL);
    write_string(out, "recovery_code", code);
    close_object(out);
}

/* POST /v1/me/recovery-code/check */
void route_check_recovery_code(struct request *request, struct reply *reply)
{
    const char *code = NULL;
    const struct input fields[] = {
        {"recovery_code", .text = &code, .required = true, .trim = true,
         .max = MAX_PASSWORD_LENGTH},
        {0},
    };
    struct problem problem;

    if (!input_body(request, fields, &problem)) {
        reply_problem(reply, &problem);
        return;
    }

    struct secret_hash hash = hash_recovery_code(code);
    struct recovery_match match;

    if (!recovery_codes_match(request_db(request), request->caller.player, &hash, &match)) {
        reply_database_failure(reply);
        return;
    }

    struct writer *out = reply_json(reply, 200);

    open_object(out, NULL);
    write_boolean(out, "valid", match.valid);
    close_object(out);
}
