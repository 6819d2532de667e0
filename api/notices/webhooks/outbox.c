#include "api/notices/webhooks/outbox.h"

#include <stdlib.h>

#include "api/base/time.h"
#include "api/notices/webhooks/post.h"
#include "db/players.h"

enum { LONGEST_PAUSE = 3600, MAX_DOUBLINGS = 12, STATUS_GONE = 410 };

int64_t delivery_pause(int attempts, int64_t retry_after)
{
    int64_t pause = attempts > MAX_DOUBLINGS ? LONGEST_PAUSE : INT64_C(1) << (attempts - 1);

    if (retry_after > pause)
        pause = retry_after;
    return pause < LONGEST_PAUSE ? pause : LONGEST_PAUSE;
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

static struct job_outcome deliver(struct job *job, const struct webhook *webhook,
                                  struct delivery *delivery)
{
    struct attempt attempt = post_notice(job, webhook, &delivery->notice);

    if (attempt.error && job_interrupted(job))
        return job_again_in(0); /* through no fault of the receiver's */
    delivery->attempts++;
    delivery->http_status = attempt.http_status;
    delivery->error = attempt.error;
    if (attempt.http_status == STATUS_GONE ||
        (attempt.error && delivery->attempts >= MAX_DELIVERY_ATTEMPTS))
        return switch_off(job, webhook, delivery);

    int64_t pause = attempt.error ? delivery_pause(delivery->attempts, attempt.retry_after) : 0;

    delivery->status = attempt.error ? "pending" : "delivered";
    deliveries_record(job_db(job), webhook, delivery, pause * SECOND);
    return db_flush(job_db(job)) ? job_again_in((double)pause) : job_failed();
}

struct job_outcome run_webhook(struct job *job)
{
    struct webhook webhook;
    struct delivery delivery;
    struct rows pending;

    if (!webhooks_load(job_db(job), strtoll(job->subject, NULL, 10), &webhook) ||
        !deliveries_first_pending(job_db(job), &webhook, &pending))
        return job_failed();
    if (!deliveries_next(&pending, &delivery))
        return job_done();
    if (delivery.retry_at > delivery.now) /* a later notice does not cut a pause short */
        return job_again_in((double)(delivery.retry_at - delivery.now) / SECOND);
    return deliver(job, &webhook, &delivery);
}
