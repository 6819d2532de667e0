#include "api/notices/webhooks/channel.h"

#include <stdlib.h>

#include "api/base/time.h"
#include "api/notices/channel.h"
#include "api/notices/webhooks/formats.h"
#include "db/deliveries.h"
#include "db/players.h"

enum { STATUS_GONE = 410 };

static bool load_webhook(struct job *job, struct destination *to)
{
    struct webhook *webhook = arena_alloc(job->arena, sizeof *webhook);
    struct backlog backlog;

    if (!webhooks_load(job_db(job), strtoll(job->subject, NULL, 10), webhook))
        return false;

    bool is_program = webhook->id && webhook_format_named(webhook->format) == WEBHOOK_STANDARD;

    if (!deliveries_backlog(job_db(job), webhook, is_program, &backlog))
        return false;
    if (!backlog.cursor.player)
        return true;
    webhook->url = arena_string(job->arena, webhook->url);
    webhook->format = arena_string(job->arena, webhook->format);
    webhook->secret.bytes = arena_copy(job->arena, webhook->secret.bytes, webhook->secret.length);
    *to = (struct destination){
        .id = webhook->id,
        .cursor = backlog.cursor,
        .attempts = backlog.attempts,
        .pause = backlog.pause,
        .is_program = is_program,
        .trust_for = FRESH_NOTICE_AGE,
        .details = webhook,
    };
    return true;
}

static struct job_outcome switch_off(struct job *job, const struct webhook *webhook,
                                     struct delivery *delivery)
{
    const char *reason =
        delivery->http_status == STATUS_GONE
            ? "The receiver answered 410 Gone."
            : arena_format(job->arena, "Every attempt failed for a day. The last: %s",
                           delivery->error);
    struct db *db = job_db(job);
    struct account owner;

    db_begin(db);
    if (!players_lock(db, webhook->player, &owner))
        return job_failed();
    delivery->status = "failed";
    deliveries_record(db, webhook, delivery, 0);
    webhooks_disable(db, webhook, reason);
    return db_commit(db) ? job_done() : job_failed();
}

static struct job_outcome send_to_webhook(struct job *job, const struct destination *to,
                                          const struct pending_notice *pending, size_t count)
{
    const struct webhook *webhook = to->details;
    struct post post = webhook_post(job->arena, &job->service->settings, webhook, &pending->notice);
    struct post_result result = post_send(job, webhook->url, &post);
    struct delivery delivery = {
        .notice = pending->notice,
        .status = result.error ? "pending" : "delivered",
        .attempts = to->attempts + 1,
        .http_status = result.http_status,
        .error = result.error,
    };

    (void)count;
    if (!result.error) {
        deliveries_record(job_db(job), webhook, &delivery, 0); /* it travels with the settling */
        return job_done();
    }
    if (job_interrupted(job)) /* the failure is this server's, so it is not counted */
        return job_again_in(0);
    if (result.http_status == STATUS_GONE || delivery.attempts >= MAX_DELIVERY_ATTEMPTS)
        return switch_off(job, webhook, &delivery);

    int64_t pause = delivery_pause(delivery.attempts, result.retry_after);

    deliveries_record(job_db(job), webhook, &delivery, pause * SECOND);
    return db_flush(job_db(job)) ? job_again_in((double)pause) : job_failed();
}

static void settle_webhook(struct db *db, const struct destination *to, int64_t through,
                           int64_t sent)
{
    (void)sent;
    deliveries_settle(db, to->id, through);
}

struct job_outcome run_webhook(struct job *job)
{
    static const struct channel webhooks = {CHANNEL_WEBHOOK, .load = load_webhook,
                                            .send = send_to_webhook, .settle = settle_webhook};

    return channel_run(job, &webhooks);
}
