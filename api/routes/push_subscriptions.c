/* The caller's subscriptions to Web Push. */
#include "api/routes/notices.h"

#include <inttypes.h>
#include <string.h>

#include "api/base/base64.h"
#include "api/http/feed.h"
#include "api/http/input.h"
#include "api/notices/guard.h"
#include "api/notices/push/crypto.h"
#include "api/notices/view.h"
#include "api/routes/idempotent.h"
#include "api/routes/path.h"

enum { MAX_PUSH_SUBSCRIPTIONS = 20 };

/* A frontend that only plays is kept to the subscriptions of its own token. 0 stands for all. */
static int64_t only_token(const struct request *request)
{
    return request->caller.scope < SCOPE_ACCOUNT ? request->caller.token : 0;
}

/* GET /v1/me/push-subscriptions */
void route_push_subscriptions(struct request *request, struct reply *reply)
{
    struct push_subscription subscription;
    struct problem problem;
    struct feed feed;
    struct rows rows;
    struct writer *out;

    if (!feed_start(&feed, request, reply, &problem)) {
        reply_problem(reply, &problem);
    } else if (!push_list(request_db(request), request->caller.player, only_token(request),
                          feed.after, feed.limit + 1, &rows)) {
        reply_database_failure(reply);
    } else {
        while (push_next(&rows, &subscription) && (out = feed_item(&feed, subscription.id)))
            view_push_subscription_fields(out, &subscription, request->caller.token);
        feed_finish(&feed, NULL, NULL);
    }
}

static bool read_keys(json_t *json, struct push_recipient *keys, struct problem *problem)
{
    const char *public_key = NULL, *auth_secret = NULL;
    const struct input fields[] = {
        {"p256dh", .text = &public_key, .required = true},
        {"auth", .text = &auth_secret, .required = true},
        {0},
    };

    if (!input_object(json, "/keys", fields, problem))
        return false;
    if (!base64_read(public_key, keys->public_key, P256_PUBLIC_SIZE) ||
        !p256_is_public_key(keys->public_key))
        return fail_at(
            problem, PROBLEM_INVALID_FIELD, "/keys/p256dh",
            "p256dh must be an uncompressed point on the curve P-256: %d bytes, in base64url.",
            P256_PUBLIC_SIZE);
    return base64_read(auth_secret, keys->auth_secret, PUSH_AUTH_SIZE) ||
           fail_at(problem, PROBLEM_INVALID_FIELD, "/keys/auth",
                   "auth must be %d bytes, in base64url.", PUSH_AUTH_SIZE);
}

/* Plain http is only for a receiver of the operator's own, where private addresses are allowed. */
static bool check_endpoint(const char *endpoint, bool allow_private, struct problem *problem)
{
    return check_receiver_url(endpoint, "endpoint", allow_private, problem) &&
           (allow_private || strncasecmp(endpoint, "https:", strlen("https:")) == 0 ||
            fail_at(problem, PROBLEM_INVALID_FIELD, "/endpoint",
                    "endpoint must start with https://."));
}

static bool read_subscription(struct request *request, struct push_subscription *subscription,
                              struct problem *problem)
{
    struct push_recipient *keys = arena_alloc(request->arena, sizeof *keys);
    json_t *keys_json = NULL, *unused = NULL;
    const struct input fields[] = {
        {"endpoint", .text = &subscription->endpoint, .required = true, .min = 1,
         .max = MAX_RECEIVER_URL_LENGTH},
        {"keys", .object = &keys_json, .required = true},
        {"expirationTime", .any = &unused}, /* the push service answers 404 or 410 after it */
        {0},
    };

    *subscription = (struct push_subscription){
        .player = request->caller.player,
        .token = request->caller.token,
        .public_key = {keys->public_key, P256_PUBLIC_SIZE},
        .auth_secret = {keys->auth_secret, PUSH_AUTH_SIZE},
    };
    return input_body(request, fields, problem) &&
           check_endpoint(subscription->endpoint, request->service->settings.webhook_allow_private,
                          problem) &&
           read_keys(keys_json, keys, problem);
}

static bool find_subscription(struct request *request, int64_t id,
                              struct push_subscription *subscription, struct problem *problem)
{
    if (!push_load(request_db(request), id, subscription))
        return fail_database(problem, request_db(request));

    int64_t token = only_token(request);

    return (subscription->player == request->caller.player &&
            (!token || subscription->token == token)) ||
           fail(problem, PROBLEM_NOT_FOUND,
                "You have no such subscription. GET /v1/me/push-subscriptions lists yours.");
}

static bool add_subscription(struct request *request, struct push_subscription *subscription,
                             struct problem *problem)
{
    struct preconditions preconditions;
    int64_t made;

    if (!idempotent_begin(request, &preconditions, &made, problem))
        return false;
    if (made)
        return find_subscription(request, made, subscription, problem);
    if (!push_add(request_db(request), subscription, MAX_PUSH_SUBSCRIPTIONS))
        return fail_database(problem, request_db(request));
    if (!subscription->id)
        return fail(problem, PROBLEM_LIMIT_REACHED,
                    "You have %d push subscriptions. Delete one first.", MAX_PUSH_SUBSCRIPTIONS);
    return find_subscription(request, subscription->id, subscription, problem) &&
           idempotent_commit(request, &preconditions, subscription->id, problem);
}

/* POST /v1/me/push-subscriptions */
void route_add_push_subscription(struct request *request, struct reply *reply)
{
    struct push_subscription subscription;
    struct problem problem;

    if (!read_subscription(request, &subscription, &problem) ||
        !add_subscription(request, &subscription, &problem)) {
        reply_problem(reply, &problem);
        return;
    }

    struct writer *out = reply_json(reply, 201);

    reply_header_format(reply, "Location", "/v1/me/push-subscriptions/%" PRId64, subscription.id);
    open_object(out, NULL);
    view_push_subscription_fields(out, &subscription, request->caller.token);
    close_object(out);
}

/* DELETE /v1/me/push-subscriptions/{id} */
void route_remove_push_subscription(struct request *request, struct reply *reply)
{
    struct push_subscription subscription;
    struct problem problem;

    if (!find_subscription(request, path_number(request, "id"), &subscription, &problem))
        reply_problem(reply, &problem);
    else if (!push_remove(request_db(request), subscription.id))
        reply_database_failure(reply);
    else
        reply_empty(reply, 204);
}
