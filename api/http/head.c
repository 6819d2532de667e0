#include "api/http/head.h"

#include <stdlib.h>
#include <string.h>

#include "api/base/utf8.h"
#include "api/http/limits.h"

static bool check_target(const struct http_request *http, struct problem *problem)
{
    if (http->target.length > MAX_URL_BYTES)
        return fail(problem, PROBLEM_URL_TOO_LONG, "A URL may have %d bytes, and this has %zu.",
                    MAX_URL_BYTES, http->target.length);
    /* Decoding would cut the URL short at the NUL, and so name something else. */
    if (http->target.has_nul)
        return fail(problem, PROBLEM_BAD_REQUEST, "A URL cannot hold %%00.");
    return true;
}

bool head_fail_large_body(struct problem *problem)
{
    return fail(problem, PROBLEM_BODY_TOO_LARGE, "A body may have %d bytes.", MAX_BODY_BYTES);
}

static bool is_utf8(const char *text)
{
    return utf8_valid_length(text, strlen(text)) == strlen(text);
}

static bool check_url(const struct http_request *http, struct problem *problem)
{
    const struct pairs *query = &http->query;
    bool readable = is_utf8(http->path);

    if (query->count > MAX_QUERY_PARAMETERS)
        return fail(problem, PROBLEM_URL_TOO_LONG,
                    "A query may have %d parameters, and this has %zu.", MAX_QUERY_PARAMETERS,
                    query->count);
    for (size_t i = 0; i < query->count; i++)
        readable = readable && is_utf8(query->items[i].value);
    return readable || fail(problem, PROBLEM_BAD_REQUEST, "The URL is not percent-encoded UTF-8.");
}

static bool check_header_sizes(const struct pairs *headers, struct problem *problem)
{
    size_t bytes = 0;

    for (size_t i = 0; i < headers->count; i++)
        bytes += strlen(headers->items[i].name) + strlen(headers->items[i].value);
    if (headers->count <= MAX_HEADERS && bytes <= MAX_HEADER_BYTES)
        return true;
    return fail(problem, PROBLEM_HEADERS_TOO_LARGE,
                "A request may have %d headers with %d bytes in all, and this has %zu with %zu.",
                MAX_HEADERS, MAX_HEADER_BYTES, headers->count, bytes);
}

/* If one of these headers came twice, a proxy and this server might each believe a different one.
 */
static bool check_single_headers(const struct pairs *headers, struct problem *problem)
{
    static const char *const single[] = {"Content-Length", "Transfer-Encoding", "Host",
                                         "Authorization",  "Idempotency-Key",   "If-Match"};

    for (size_t name = 0; name < sizeof single / sizeof *single; name++) {
        int count = 0;

        for (size_t i = 0; i < headers->count; i++)
            count += strcasecmp(headers->items[i].name, single[name]) == 0;
        if (count > 1)
            return fail(problem, PROBLEM_BAD_REQUEST, "Send one %s header.", single[name]);
    }
    for (size_t i = 0; i < headers->count; i++)
        if (strpbrk(headers->items[i].name, " \t"))
            return fail(problem, PROBLEM_BAD_REQUEST, "A header's name cannot hold a space.");
    return true;
}

static bool check_framing(const struct pairs *headers, struct problem *problem)
{
    const char *length = pairs_find(headers, "Content-Length");
    const char *transfer = pairs_find(headers, "Transfer-Encoding");
    const char *encoding = pairs_find(headers, "Content-Encoding");

    if (transfer && (length || strcasecmp(transfer, "chunked") != 0))
        return fail(problem, PROBLEM_BAD_REQUEST,
                    "Send either a Content-Length or \"Transfer-Encoding: chunked\".");
    if (length && strtoull(length, NULL, 10) > MAX_BODY_BYTES)
        return head_fail_large_body(problem);
    /* Some clients put their character set here, which does no harm. */
    if (encoding && *encoding && strcasecmp(encoding, "identity") != 0 &&
        !strcasestr(encoding, "utf"))
        return fail(problem, PROBLEM_UNSUPPORTED_ENCODING,
                    "Send the body as it is, with no Content-Encoding.");
    return true;
}

bool head_check(const struct http_request *http, struct problem *problem)
{
    return check_target(http, problem) && check_url(http, problem) &&
           check_header_sizes(&http->headers, problem) &&
           check_single_headers(&http->headers, problem) && check_framing(&http->headers, problem);
}
