/* A redirect URI. What the player is shown must be the host that another parser finds in it. */
#include <curl/curl.h>
#include <string.h>

#include "api/accounts/redirect_uri.h"
#include "tests/fuzz/targets.h"

/* libcurl rewrites a host that is a number, so only names are compared. */
static void require_same_host(const char *uri, const char *shown)
{
    CURLU *url = curl_url();
    char *host = NULL;

    if (curl_url_set(url, CURLUPART_URL, uri, 0) == CURLUE_OK &&
        curl_url_get(url, CURLUPART_HOST, &host, 0) == CURLUE_OK && !strchr("0123456789", *host)) {
        require(strncasecmp(shown, host, strlen(host)) == 0);
        require(strchr(":", shown[strlen(host)]));
    }
    curl_free(host);
    curl_url_cleanup(url);
}

static bool run(const uint8_t *bytes, size_t length)
{
    struct arena arena = {0};
    const char *uri = arena_copy(&arena, bytes, length);
    const char *shown = redirect_destination(&arena, uri);
    bool accepted = shown;

    if (accepted) {
        require(*shown && strcasestr(uri, shown) && !strpbrk(shown, "@/?% "));
        if (strncasecmp(uri, "http:", 5) == 0 || strncasecmp(uri, "https:", 6) == 0)
            require_same_host(uri, shown);
    }
    arena_free(&arena);
    return accepted;
}

static void seeds(take_seed *take)
{
    take_text(take, "https://App.example.org:8443/back?to=a@b");
    take_text(take, "http://localhost:5173/");
    take_text(take, "http://[::1]/back");
    take_text(take, "org.example.app:/back");
}

const struct fuzz_target redirect_target = {"redirect", run, seeds};
