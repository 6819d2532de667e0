#include "api/accounts/redirect_uri.h"

#include <ctype.h>
#include <string.h>

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789.-"

enum { MAX_DESTINATION_LENGTH = 100 }; /* so that it fits a token's label */

static bool is_plain(const char *uri)
{
    for (const unsigned char *at = (const unsigned char *)uri; *at; at++)
        if (*at <= ' ' || *at >= 0x7F || *at == '#' || *at == '\\')
            return false;
    return true;
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static size_t loopback_length(const char *host)
{
    static const char *const names[] = {"localhost", "127.0.0.1", "[::1]"};

    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (starts_with(host, names[i]))
            return strlen(names[i]);
    return 0;
}

/* The length of a host and its port, or 0 if anything but a path or a query follows them. */
static size_t authority_length(const char *authority, size_t host_length)
{
    size_t length = host_length;

    if (authority[length] == ':')
        length += 1 + strspn(authority + length + 1, "0123456789");
    return host_length && strchr("/?", authority[length]) ? length : 0;
}

/* An app's scheme is a reversed domain name. Its dot rules out javascript:, data: and the like. */
static size_t app_scheme_length(const char *uri)
{
    size_t length = strspn(uri, NAME_CHARACTERS);

    return isalpha((unsigned char)*uri) && uri[length] == ':' && memchr(uri, '.', length)
               ? length + 1
               : 0;
}

const char *redirect_destination(struct arena *arena, const char *uri)
{
    char *lower = arena_string(arena, uri);
    const char *start = lower;
    size_t length;

    for (char *at = lower; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    if (starts_with(lower, "https://")) {
        start += strlen("https://");
        length = authority_length(start, strspn(start, NAME_CHARACTERS));
    } else if (starts_with(lower, "http://")) {
        start += strlen("http://");
        length = authority_length(start, loopback_length(start));
    } else {
        length = app_scheme_length(lower);
    }
    if (!is_plain(uri) || length == 0 || length > MAX_DESTINATION_LENGTH)
        return NULL;
    return arena_copy(arena, start, length);
}
