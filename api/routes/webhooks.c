/* The caller's webhooks. */
#include "api/routes/notices.h"

#include <inttypes.h>

#include "api/accounts/sign_in.h"
#include "api/http/feed.h"
#include "api/http/input.h"
#include "api/notices/guard.h"
#include "api/notices/view.h"
#include "api/notices/webhooks/formats.h"
#include "api/notices/webhooks/signature.h"
#include "api/routes/idempotent.h"
#include "api/routes/path.h"

enum { MAX_WEBHOOKS = 10 };

/* GET /v1/me/webhooks */
void route_webhooks(struct request *request, struct reply *reply)
{
    struct problem problem;
    struct feed feed;
    struct rows rows;
    struct webhook webhook;
    struct writer *out;

    if (!feed_start(&feed, request, reply, &problem)) {
        reply_problem(reply, &problem);
    } else if (!webhooks_list(request_db(request), request->caller.player, feed.after,
                              feed.limit + 1, &rows)) {
        reply_database_failure(reply);
    } else {
        while (webhooks_next(&rows, &webhook) && (out = feed_item(&feed, webhook.id)))
            view_webhook_fields(out, &webhook);
        feed_finish(&feed, NULL, NULL);
    }
}

static bool find_webhook(struct request *request, int64_t id, struct webhook *webhook,
                         struct problem *problem)
{
    if (!webhooks_load(request_db(request), id, webhook))
        return fail_database(problem, request_db(request));
    return webhook->player == request->caller.player ||
           fail(problem, PROBLEM_NOT_FOUND,
                "You have no such webhook. GET /v1/me/webhooks lists yours.");
}

static bool add_webhook(struct request *request, struct webhook *webhook, struct problem *problem)
{
    struct preconditions preconditions;
    int64_t made;

    if (!idempotent_begin(request, &preconditions, &made, problem))
        return false;
    if (made)
        return find_webhook(request, made, webhook, problem);
    if (!webhooks_add(request_db(request), webhook, MAX_WEBHOOKS))
        return fail_database(problem, request_db(request));
    if (!webhook->id)
        return fail(problem, PROBLEM_LIMIT_REACHED, "You have %d webhooks. Delete one first.",
                    MAX_WEBHOOKS);
    return idempotent_commit(request, &preconditions, webhook->id, problem);
}

static void reply_webhook(struct request *request, struct reply *reply, int status,
                          const struct webhook *webhook, bool with_secret)
{
    struct writer *out = reply_json(reply, status);

    open_object(out, NULL);
    view_webhook_fields(out, webhook);
    if (with_secret)
        write_string(out, "secret", webhook_secret_text(request->arena, webhook->secret));
    close_object(out);
}

/* POST /v1/me/webhooks */
void route_add_webhook(struct request *request, struct reply *reply)
{
    struct webhook webhook = {.player = request->caller.player,
                              .secret = new_webhook_secret(request->arena)};
    int format = WEBHOOK_STANDARD;
    const struct input fields[] = {
        {"url", .text = &webhook.url, .required = true, .trim = true, .min = 1,
         .max = MAX_RECEIVER_URL_LENGTH},
        {"format", .choice = &format, .choices = webhook_format_names},
        {0},
    };
    bool allow_private = request->service->settings.webhook_allow_private;
    struct problem problem;
    bool readable = input_body(request, fields, &problem) &&
                    check_receiver_url(webhook.url, "url", allow_private, &problem);

    webhook.format = webhook_format_names[format];
    if (!readable || !add_webhook(request, &webhook, &problem)) {
        reply_problem(reply, &problem);
        return;
    }
    reply_webhook(request, reply, 201, &webhook, true);
    reply_header_format(reply, "Location", "/v1/me/webhooks/%" PRId64, webhook.id);
}

/* GET /v1/me/webhooks/{id} */
void route_webhook(struct request *request, struct reply *reply)
{
    struct problem problem;
    struct webhook webhook;
    struct rows deliveries;

    if (!find_webhook(request, path_number(request, "id"), &webhook, &problem)) {
        reply_problem(reply, &problem);
    } else if (!deliveries_recent(request_db(request), &webhook, &deliveries)) {
        reply_database_failure(reply);
    } else {
        struct writer *out = reply_json(reply, 200);

        open_object(out, NULL);
        view_webhook_fields(out, &webhook);
        view_deliveries(out, request->arena, &request->service->settings, &deliveries);
        close_object(out);
    }
}

struct webhook_change {
    bool active, new_secret;
    int format;
    enum presence sent_active, sent_format;
};

static bool change_webhook(struct request *request, const struct webhook_change *change,
                           struct webhook *webhook, struct problem *problem)
{
    struct db *db = request_db(request);
    int64_t id = path_number(request, "id"), repeated;
    struct preconditions preconditions;

    if (!idempotent_begin(request, &preconditions, &repeated, problem) ||
        !find_webhook(request, id, webhook, problem))
        return false;
    if (repeated)
        return true;
    if (change->new_secret)
        webhook->secret = new_webhook_secret(request->arena);
    if (change->sent_format == INPUT_GIVEN)
        webhook->format = webhook_format_names[change->format];
    webhooks_save(db, webhook);
    if (change->sent_active == INPUT_GIVEN && change->active) {
        webhook->disabled_reason = NULL;
        webhooks_enable(db, webhook);
    } else if (change->sent_active == INPUT_GIVEN && !webhook->disabled_reason) {
        webhook->disabled_reason = "Its owner switched it off.";
        webhooks_disable(db, webhook, webhook->disabled_reason);
    }
    return idempotent_commit(request, &preconditions, id, problem);
}

/* PATCH /v1/me/webhooks/{id} */
void route_change_webhook(struct request *request, struct reply *reply)
{
    struct webhook_change change = {0};
    const struct input fields[] = {
        {"active", .boolean = &change.active, .presence = &change.sent_active},
        {"format", .choice = &change.format, .choices = webhook_format_names,
         .presence = &change.sent_format},
        {"new_secret", .boolean = &change.new_secret},
        {0},
    };
    struct problem problem;
    struct webhook webhook;

    if (input_body(request, fields, &problem) &&
        change_webhook(request, &change, &webhook, &problem))
        reply_webhook(request, reply, 200, &webhook, change.new_secret);
    else
        reply_problem(reply, &problem);
}

static bool remove_webhook(struct db *db, const struct webhook *webhook, struct problem *problem)
{
    struct account account;

    db_begin(db);
    if (!lock_account(db, webhook->player, &account, problem))
        return false;
    webhooks_remove(db, webhook);
    return db_commit(db) || fail_database(problem, db);
}

/* DELETE /v1/me/webhooks/{id} */
void route_remove_webhook(struct request *request, struct reply *reply)
{
    struct problem problem;
    struct webhook webhook;

    if (find_webhook(request, path_number(request, "id"), &webhook, &problem) &&
        remove_webhook(request_db(request), &webhook, &problem))
        reply_empty(reply, 204);
    else
        reply_problem(reply, &problem);
}
