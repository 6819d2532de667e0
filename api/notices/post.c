#include "api/notices/post.h"

#include "api/notices/guard.h"
#include "api/notices/outgoing.h"
#include "api/version.h"

struct socket_guard {
    bool allow_private;
    bool opened, refused;
};

static curl_socket_t open_guarded(void *argument, curlsocktype purpose, struct curl_sockaddr *to)
{
    struct socket_guard *guard = argument;
    struct address address = address_from_socket(&to->addr);

    (void)purpose;
    if (!guard->allow_private && !is_public_address(&address)) {
        guard->refused = true;
        return CURL_SOCKET_BAD;
    }
    guard->opened = true;
    return socket(to->family, to->socktype | SOCK_CLOEXEC, to->protocol);
}

/* The status is all that counts, so the call ends at the first byte of the answer's body. */
static size_t refuse_body(char *bytes, size_t size, size_t count, void *unused)
{
    (void)bytes, (void)size, (void)count, (void)unused;
    return 0;
}

static struct post_result read_result(struct arena *arena, CURL *curl, CURLcode code,
                                      const struct socket_guard *guard)
{
    long status = 0;
    curl_off_t retry_after = 0;

    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);

    struct post_result result = {.http_status = (int)status, .retry_after = retry_after};

    if (status >= 300)
        result.error = arena_format(arena, "The receiver answered %ld%s.", status,
                                    status < 400 ? ", and redirects are not followed" : "");
    else if (guard->refused && !guard->opened)
        result.error = "The host's address is loopback, private or link-local.";
    else if (status < 200)
        result.error = arena_format(arena, "%s.", curl_easy_strerror(code));
    return result;
}

struct post_result post_send(struct job *job, const char *url, const struct post *post)
{
    struct socket_guard guard = {.allow_private = job->service->settings.webhook_allow_private};
    CURL *curl = outgoing_open(job, url, "http,https");

    if (!curl)
        return (struct post_result){.error = "The server was short of memory."};
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)POST_SECONDS);
    curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE, (long)post->body.length);
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, post->body.bytes);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, outgoing_list(job->arena, post->headers));
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "Bastide/" BASTIDE_VERSION);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, refuse_body);
    curl_easy_setopt(curl, CURLOPT_OPENSOCKETFUNCTION, open_guarded);
    curl_easy_setopt(curl, CURLOPT_OPENSOCKETDATA, &guard);

    struct post_result result = read_result(job->arena, curl, curl_easy_perform(curl), &guard);

    curl_easy_cleanup(curl);
    return result;
}
