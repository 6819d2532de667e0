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

bool header_matches_etag(const char *list, const char *etag)
{
    struct span item;

    while (next_item(&list, &item)) {
        if (item.length > 2 && strncmp(item.start, "W/", 2) == 0)
            item = (struct span){item.start + 2, item.length - 2};
        if (span_is(item, etag) || span_is(item, "*"))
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
