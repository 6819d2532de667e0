/* The caller's webhooks. */
#include "api/routes/accounts.h"

#include <inttypes.h>

#include "api/accounts/sign_in.h"
#include "api/http/feed.h"
#include "api/http/input.h"
#include "api/notices/view.h"
#include "api/notices/webhooks/guard.h"
#include "api/notices/webhooks/signature.h"
#include "api/routes/idempotent.h"
#include "api/routes/path.h"

enum { MAX_WEBHOOKS = 10, MAX_WEBHOOK_URL_LENGTH = 2000 };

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

/* POST /v1/me/webhooks */
void route_add_webhook(struct request *request, struct reply *reply)
{
    struct webhook webhook = {.player = request->caller.player,
                              .secret = new_webhook_secret(request->arena)};
    const struct input fields[] = {
        {"url", .text = &webhook.url, .required = true, .min = 1, .max = MAX_WEBHOOK_URL_LENGTH},
        {0},
    };
    bool allow_private = request->service->settings.webhook_allow_private;
    struct problem problem;

    if (!input_body(request, fields, &problem) ||
        !check_webhook_url(webhook.url, allow_private, &problem) ||
        !add_webhook(request, &webhook, &problem)) {
        reply_problem(reply, &problem);
        return;
    }

    struct writer *out = reply_json(reply, 201);

    reply_header(reply, "Location", "/v1/me/webhooks/%" PRId64, webhook.id);
    open_object(out, NULL);
    view_webhook_fields(out, &webhook);
    write_string(out, "secret", webhook_secret_text(request->arena, webhook.secret));
    close_object(out);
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
        view_deliveries(out, &deliveries);
        close_object(out);
    }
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
