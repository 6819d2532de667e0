#include "api/notices/webhooks/post.h"

#include <inttypes.h>

#include "api/base/json_writer.h"
#include "api/base/time.h"
#include "api/notices/outgoing.h"
#include "api/notices/view.h"
#include "api/notices/webhooks/guard.h"
#include "api/notices/webhooks/signature.h"
#include "api/version.h"

struct gate {
    bool allow_private;
    bool opened, refused;
};

static curl_socket_t open_guarded(void *argument, curlsocktype purpose, struct curl_sockaddr *to)
{
    struct gate *gate = argument;
    struct address address = address_from_socket(&to->addr);

    (void)purpose;
    if (!gate->allow_private && !is_public_address(&address)) {
        gate->refused = true;
        return CURL_SOCKET_BAD;
    }
    gate->opened = true;
    return socket(to->family, to->socktype | SOCK_CLOEXEC, to->protocol);
}

/* The status is all that counts, so the call ends at the first byte of the answer's body. */
static size_t refuse_body(char *bytes, size_t size, size_t count, void *unused)
{
    (void)bytes, (void)size, (void)count, (void)unused;
    return 0;
}

static const char *notice_json(struct arena *arena, const struct notice *notice)
{
    struct buffer text = {0};
    struct json_writer json;
    struct writer *out = json_writer_start(&json, &text);

    open_object(out, NULL);
    view_notice_fields(out, notice);
    close_object(out);

    const char *body = arena_copy(arena, text.bytes, text.length);

    buffer_free(&text);
    return body;
}

static struct curl_slist *signed_headers(struct arena *arena, const struct webhook *webhook,
                                         const struct notice *notice, const char *body)
{
    const char *id = arena_format(arena, "msg_%" PRId64 "_%" PRId64, webhook->id, notice->id);
    const char *timestamp = arena_format(arena, "%" PRId64, time_now() / SECOND);
    const char *signature = webhook_signature(arena, webhook->secret, id, timestamp, body);
    const char *const lines[] = {
        "Content-Type: application/json",
        arena_format(arena, "webhook-id: %s", id),
        arena_format(arena, "webhook-timestamp: %s", timestamp),
        arena_format(arena, "webhook-signature: %s", signature),
        NULL,
    };

    return outgoing_list(arena, lines);
}

static struct attempt judge(struct arena *arena, CURL *curl, CURLcode code, const struct gate *gate)
{
    long status = 0;
    curl_off_t retry_after = 0;

    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);

    struct attempt attempt = {.http_status = (int)status, .retry_after = retry_after};

    if (status >= 300)
        attempt.error = arena_format(arena, "The receiver answered %ld%s.", status,
                                     status < 400 ? ", and redirects are not followed" : "");
    else if (gate->refused && !gate->opened)
        attempt.error = "The host's address is loopback, private or link-local.";
    else if (status < 200)
        attempt.error = arena_format(arena, "%s.", curl_easy_strerror(code));
    return attempt;
}

struct attempt post_notice(struct job *job, const struct webhook *webhook,
                           const struct notice *notice)
{
    const char *body = notice_json(job->arena, notice);
    struct curl_slist *headers = signed_headers(job->arena, webhook, notice, body);
    struct gate gate = {.allow_private = job->service->settings.webhook_allow_private};
    CURL *curl = outgoing_open(job, arena_string(job->arena, webhook->url), "http,https");

    if (!curl)
        return (struct attempt){.error = "The server was short of memory."};
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, body);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "Bastide/" BASTIDE_VERSION);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, refuse_body);
    curl_easy_setopt(curl, CURLOPT_OPENSOCKETFUNCTION, open_guarded);
    curl_easy_setopt(curl, CURLOPT_OPENSOCKETDATA, &gate);

    struct attempt attempt = judge(job->arena, curl, curl_easy_perform(curl), &gate);

    curl_easy_cleanup(curl);
    return attempt;
}
