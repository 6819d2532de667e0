#include "api/notices/push/channel.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "api/base/base64.h"
#include "api/base/json_writer.h"
#include "api/base/log.h"
#include "api/notices/channel.h"
#include "api/notices/post.h"
#include "api/notices/push/vapid.h"
#include "api/notices/view.h"

enum { STATUS_NOT_FOUND = 404, STATUS_GONE = 410, STATUS_TOO_LARGE = 413 };

struct browser {
    const char *endpoint;
    struct push_recipient keys;
};

static bool load_subscription(struct job *job, struct destination *to)
{
    struct browser *browser = arena_alloc(job->arena, sizeof *browser);
    struct push_subscription subscription;

    if (!push_load(job_db(job), strtoll(job->subject, NULL, 10), &subscription))
        return false;
    if (!subscription.id)
        return true;
    browser->endpoint = arena_string(job->arena, subscription.endpoint);
    memcpy(browser->keys.public_key, subscription.public_key.bytes, P256_PUBLIC_SIZE);
    memcpy(browser->keys.auth_secret, subscription.auth_secret.bytes, PUSH_AUTH_SIZE);
    *to = (struct destination){
        .id = subscription.id,
        .cursor = subscription.cursor,
        .attempts = subscription.attempts,
        .pause = subscription.pause,
        .trust_for = FRESH_NOTICE_AGE,
        .details = browser,
    };
    return true;
}

static const char *message_json(const struct job *job, const struct notice *notice, int64_t turns)
{
    struct buffer text = {0};
    struct json_writer json;
    struct writer *out = json_writer_start(&json, &text);

    open_object(out, NULL);
    view_notice_fields(out, job->arena, &job->service->settings, notice);
    write_string(out, "title", notice_type_named(notice->type)->headline);
    write_integer(out, "turns_waiting", turns);
    close_object(out);
    return buffer_move_to_arena(&text, job->arena);
}

/* A push service that holds messages for a device keeps only the last of each topic. The topic is a
 * keyed hash, because a game's id would let the push service watch the game. */
static const char *topic_of(struct arena *arena, const struct browser *browser,
                            const struct notice *notice)
{
    const char *subject = arena_format(arena, "%s %s %lld", notice->type, notice->game,
                                       *notice->game ? 0 : (long long)notice->id);
    uint8_t hash[24]; /* which makes the 32 characters that a topic may have */

    crypto_generichash(hash, sizeof hash, (const uint8_t *)subject, strlen(subject),
                       browser->keys.auth_secret, PUSH_AUTH_SIZE);
    return base64url(arena, hash, sizeof hash);
}

/* The post has no body if OpenSSL failed. */
static struct post push_post(const struct job *job, const struct browser *browser,
                             const struct p256_key *vapid_key, const struct notice *notice,
                             const char *message)
{
    struct arena *arena = job->arena;
    const char *authorization =
        vapid_authorization(arena, &job->service->settings, vapid_key, browser->endpoint);
    uint8_t salt[PUSH_SALT_SIZE];
    struct p256_key sender;

    if (!authorization || !p256_generate(&sender))
        return (struct post){0};
    randombytes_buf(salt, sizeof salt);
    return (struct post){
        .headers = {"Content-Type: application/octet-stream", "Content-Encoding: aes128gcm",
                    "TTL: 86400",
                    notice_type_named(notice->type)->urgent ? "Urgency: high" : "Urgency: normal",
                    arena_format(arena, "Topic: %s", topic_of(arena, browser, notice)),
                    arena_format(arena, "Authorization: %s", authorization)},
        .body = push_encrypt(arena, &browser->keys, &sender, salt, message),
    };
}

static struct job_outcome handle_failure(struct job *job, const struct destination *to,
                                         const struct post_result *result)
{
    int attempts = to->attempts + 1;
    int64_t pause = MAX(delivery_pause(attempts, 0), MIN(result->retry_after, DAY / SECOND));

    if (job_interrupted(job)) /* the failure is this server's, so it is not counted */
        return job_again_in(0);
    if (result->http_status == STATUS_TOO_LARGE) /* trying again would only hold up the others */
        return job_done();
    if (result->http_status == STATUS_NOT_FOUND || result->http_status == STATUS_GONE ||
        attempts >= MAX_DELIVERY_ATTEMPTS)
        return push_remove(job_db(job), to->id) ? job_done() : job_failed();
    return push_note_failure(job_db(job), to->id, result->error, pause * SECOND)
               ? job_again_in((double)pause)
               : job_failed();
}

static struct job_outcome send_push(struct job *job, const struct destination *to,
                                    const struct pending_notice *pending, size_t count)
{
    const struct browser *browser = to->details;
    struct p256_key vapid_key;
    int64_t turns;

    (void)count;
    if (!vapid_load_key(job_db(job), &vapid_key) ||
        !push_count_turns(job_db(job), to->cursor.player, &turns))
        return job_failed();
    job_release_db(job);

    const char *message = message_json(job, &pending->notice, turns);
    struct post post = push_post(job, browser, &vapid_key, &pending->notice, message);

    if (!post.body.bytes) {
        log_event(LOG_ERROR, "push_not_encrypted", "A message of %zu bytes was dropped.",
                  strlen(message));
        return job_done();
    }

    struct post_result result = post_send(job, browser->endpoint, &post);

    return result.error ? handle_failure(job, to, &result) : job_done();
}

static void settle_subscription(struct db *db, const struct destination *to, int64_t through,
                                int64_t sent)
{
    push_settle(db, to->id, through, sent);
}

struct job_outcome run_push(struct job *job)
{
    static const struct channel push = {CHANNEL_PUSH, .load = load_subscription, .send = send_push,
                                        .settle = settle_subscription};

    return channel_run(job, &push);
}
