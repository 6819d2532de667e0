#include "api/http/headers.h"

#include <string.h>

struct span {
    const char *start;
    size_t length;
};

static bool is_blank(char character)
{
    return character == ' ' || character == '\t';
}

static struct span trimmed(const char *start, size_t length)
{
    while (length > 0 && is_blank(start[length - 1]))
        length--;
    for (; length > 0 && is_blank(*start); length--)
        start++;
    return (struct span){start, length};
}

static bool next_item(const char **list, struct span *item)
{
    if (!*list)
        return false;

    const char *comma = strchr(*list, ',');

    *item = trimmed(*list, strcspn(*list, ",;"));
    *list = comma ? comma + 1 : NULL;
    return true;
}

static bool span_is(struct span span, const char *text)
{
    return span.length == strlen(text) && strncasecmp(span.start, text, span.length) == 0;
}

bool header_lists(const char *list, const char *wanted)
{
    struct span item;

    while (next_item(&list, &item))
        if (span_is(item, wanted))
            return true;
    return false;
}

static struct span without_prefix(struct span span, const char *prefix)
{
    size_t length = strlen(prefix);
    bool has_it = span.length >= length && strncmp(span.start, prefix, length) == 0;

    return has_it ? (struct span){span.start + length, span.length - length} : span;
}

static struct span without_suffix(struct span span, const char *suffix)
{
    size_t length = strlen(suffix);

    if (span.length >= length && strncmp(span.start + span.length - length, suffix, length) == 0)
        span.length -= length;
    return span;
}

/* A shell often takes the quotes off. A proxy that compresses makes a tag weak, or adds the name of
 * its encoding to it. */
static struct span bare_etag(struct span tag)
{
    static const char *const encodings[] = {"-gzip", "-br", "-zstd", "-deflate"};

    tag = without_suffix(without_prefix(without_prefix(tag, "W/"), "\""), "\"");
    for (size_t i = 0; i < sizeof encodings / sizeof *encodings; i++)
        tag = without_suffix(tag, encodings[i]);
    return without_suffix(tag, "\"");
}

bool header_matches_etag(const char *list, const char *etag)
{
    struct span wanted = bare_etag((struct span){etag, strlen(etag)}), item;

    while (next_item(&list, &item)) {
        struct span tag = bare_etag(item);

        if (span_is(item, "*") ||
            (tag.length == wanted.length && memcmp(tag.start, wanted.start, tag.length) == 0))
            return true;
    }
    return false;
}

const char *header_bearer_token(const char *authorization)
{
    size_t length = strlen("Bearer");

    if (strncasecmp(authorization, "Bearer", length) != 0 || !is_blank(authorization[length]))
        return NULL;

    const char *token = authorization + length + strspn(authorization + length, " \t");

    return *token ? token : NULL;
}

/* Some proxies add the client's port. */
static bool hop_address(struct span hop, struct address *address)
{
    char text[ENDPOINT_TEXT_SIZE] = {0};
    struct endpoint endpoint;

    if (address_from_text(hop.start, hop.length, address))
        return true;
    if (hop.length >= sizeof text ||
        !endpoint_from_text(memcpy(text, hop.start, hop.length), &endpoint))
        return false;
    *address = endpoint.address;
    return true;
}

bool header_trace_client(const char *forwarded_for, const struct networks *trusted,
                         struct address *client)
{
    for (size_t left = strlen(forwarded_for); left > 0;) {
        const char *comma = memrchr(forwarded_for, ',', left);
        size_t start = comma ? (size_t)(comma + 1 - forwarded_for) : 0;
        struct address hop;

        if (!networks_hold(trusted, client) ||
            !hop_address(trimmed(forwarded_for + start, left - start), &hop))
            return false;
        *client = hop;
        left = comma ? start - 1 : 0;
    }
    return true;
}
