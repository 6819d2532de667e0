#include "api/notices/guard.h"

#include <curl/curl.h>
#include <stdio.h>
#include <string.h>

/* From IANA's registries of addresses for special purposes. */
static const char reserved_ipv4[] =
    "0.0.0.0/8, 10.0.0.0/8, 100.64.0.0/10, 127.0.0.0/8, 169.254.0.0/16, 172.16.0.0/12,"
    "192.0.0.0/24, 192.0.2.0/24, 192.88.99.0/24, 192.168.0.0/16, 198.18.0.0/15, 198.51.100.0/24,"
    "203.0.113.0/24, 224.0.0.0/3";
static const char global_ipv6[] = "2000::/3";
static const char reserved_ipv6[] = "2001::/23, 2001:db8::/32, 2002::/16, 3fff::/20";
static const char translated_ipv4[] = "64:ff9b::/96"; /* NAT64 */

static bool is_within(const char *ranges, const struct address *address)
{
    struct networks networks;

    return networks_from_text(ranges, &networks) && networks_hold(&networks, address);
}

bool is_public_address(const struct address *address)
{
    static const uint8_t mapped_prefix[12] = {[10] = 0xFF, [11] = 0xFF};
    struct address reached = *address;

    if (is_within(translated_ipv4, address))
        memcpy(reached.bytes, mapped_prefix, sizeof mapped_prefix);
    if (address_is_ipv4(&reached))
        return !is_within(reserved_ipv4, &reached);
    return is_within(global_ipv6, &reached) && !is_within(reserved_ipv6, &reached);
}

static bool is_localhost(const char *host, size_t length)
{
    const char *dot = memrchr(host, '.', length);
    const char *label = dot ? dot + 1 : host;

    return (size_t)(host + length - label) == strlen("localhost") &&
           strncasecmp(label, "localhost", strlen("localhost")) == 0;
}

/* libcurl has by now rewritten the likes of 0x7f.1 as four decimal numbers. */
static bool is_private_host(const char *host)
{
    size_t length = strlen(host);
    struct address address;

    if (host[0] == '[')
        return !address_from_text(host + 1, length - 2, &address) || !is_public_address(&address);
    length -= length > 0 && host[length - 1] == '.';
    if (address_from_text(host, length, &address))
        return !is_public_address(&address);
    return is_localhost(host, length);
}

static bool has_web_scheme(const char *url)
{
    return strncasecmp(url, "https://", strlen("https://")) == 0 ||
           strncasecmp(url, "http://", strlen("http://")) == 0;
}

bool check_receiver_url(const char *url, const char *field, bool allow_private,
                        struct problem *problem)
{
    CURLU *parts = curl_url();
    char *host = NULL;
    bool readable = has_web_scheme(url) && parts &&
                    curl_url_set(parts, CURLUPART_URL, url, 0) == CURLUE_OK &&
                    curl_url_get(parts, CURLUPART_HOST, &host, 0) == CURLUE_OK;
    bool barred = readable && !allow_private && is_private_host(host);
    char pointer[sizeof problem->pointer];

    curl_free(host);
    curl_url_cleanup(parts);
    (void)snprintf(pointer, sizeof pointer, "/%s", field);
    if (!readable)
        return fail_at(problem, PROBLEM_INVALID_FIELD, pointer,
                       "%s must be a whole URL that starts with https:// or http://.", field);
    return !barred || fail_at(problem, PROBLEM_INVALID_FIELD, pointer,
                              "%s must be public. This server calls no loopback, private or "
                              "link-local address.",
                              field);
}
