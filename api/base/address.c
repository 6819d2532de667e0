#include "api/base/address.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

enum { IPV4_AT = 12, IPV4_PREFIX_BITS = 96, ADDRESS_BITS = 128, LAST_PORT = 65535 };

static const struct address ipv4_prefix = {{[10] = 0xFF, [11] = 0xFF}};

bool address_from_text(const char *text, size_t length, struct address *address)
{
    char copy[ADDRESS_TEXT_SIZE] = {0};

    if (length >= sizeof copy)
        return false;
    memcpy(copy, text, length);
    *address = ipv4_prefix;
    return inet_pton(AF_INET, copy, address->bytes + IPV4_AT) == 1 ||
           inet_pton(AF_INET6, copy, address->bytes) == 1;
}

struct address address_from_socket(const struct sockaddr *socket)
{
    struct address address = ipv4_prefix;

    if (socket->sa_family == AF_INET)
        memcpy(address.bytes + IPV4_AT, &((const struct sockaddr_in *)socket)->sin_addr, 4);
    else if (socket->sa_family == AF_INET6)
        memcpy(address.bytes, &((const struct sockaddr_in6 *)socket)->sin6_addr, 16);
    return address;
}

bool address_is_ipv4(const struct address *address)
{
    return memcmp(address->bytes, ipv4_prefix.bytes, IPV4_AT) == 0;
}

struct address address_owner(const struct address *address)
{
    struct address owner = *address;

    if (!address_is_ipv4(address))
        memset(owner.bytes + 8, 0, 8);
    return owner;
}

void address_to_text(const struct address *address, char text[ADDRESS_TEXT_SIZE])
{
    if (address_is_ipv4(address))
        inet_ntop(AF_INET, address->bytes + IPV4_AT, text, ADDRESS_TEXT_SIZE);
    else
        inet_ntop(AF_INET6, address->bytes, text, ADDRESS_TEXT_SIZE);
}

/* Reads a text that is nothing but a number. Gives -1 for any other, or for a number above `max`.
 */
static int small_number(const char *text, size_t length, int max)
{
    int number = 0;

    for (size_t i = 0; i < length; i++) {
        if (text[i] < '0' || text[i] > '9' || number > max)
            return -1;
        number = number * 10 + (text[i] - '0');
    }
    return length > 0 && number <= max ? number : -1;
}

static bool network_from_text(const char *text, size_t length, struct network *network)
{
    const char *slash = memchr(text, '/', length);
    size_t address_length = slash ? (size_t)(slash - text) : length;
    int implied = memchr(text, ':', length) ? 0 : IPV4_PREFIX_BITS;
    int bits = ADDRESS_BITS - implied;

    if (slash)
        bits = small_number(slash + 1, length - address_length - 1, bits);
    network->bits = implied + bits;
    return bits >= 0 && address_from_text(text, address_length, &network->address);
}

bool networks_from_text(const char *text, struct networks *networks)
{
    networks->count = 0;
    for (text += strspn(text, ", "); *text; text += strspn(text, ", ")) {
        size_t length = strcspn(text, ", ");

        if (networks->count == MAX_NETWORKS ||
            !network_from_text(text, length, &networks->items[networks->count++]))
            return false;
        text += length;
    }
    return true;
}

static bool network_holds(const struct network *network, const struct address *address)
{
    size_t whole = (size_t)network->bits / 8;
    int rest = network->bits % 8;

    return memcmp(network->address.bytes, address->bytes, whole) == 0 &&
           (rest == 0 ||
            (network->address.bytes[whole] ^ address->bytes[whole]) >> (8 - rest) == 0);
}

bool networks_hold(const struct networks *networks, const struct address *address)
{
    for (int i = 0; i < networks->count; i++)
        if (network_holds(&networks->items[i], address))
            return true;
    return false;
}

static bool host_from_text(const char *text, size_t length, struct address *address)
{
    if (length == 0)
        return address_from_text("0.0.0.0", strlen("0.0.0.0"), address);
    if (length == strlen("localhost") && strncasecmp(text, "localhost", length) == 0)
        return address_from_text("127.0.0.1", strlen("127.0.0.1"), address);
    if (text[0] == '[' && text[length - 1] == ']')
        return address_from_text(text + 1, length - 2, address);
    return !memchr(text, ':', length) && address_from_text(text, length, address);
}

bool endpoint_from_text(const char *text, struct endpoint *endpoint)
{
    const char *colon = strrchr(text, ':');
    int port = colon ? small_number(colon + 1, strlen(colon + 1), LAST_PORT) : -1;

    endpoint->port = port;
    return port >= 0 && host_from_text(text, (size_t)(colon - text), &endpoint->address);
}

void endpoint_to_text(const struct endpoint *endpoint, char text[ENDPOINT_TEXT_SIZE])
{
    char host[ADDRESS_TEXT_SIZE];

    address_to_text(&endpoint->address, host);
    (void)snprintf(text, ENDPOINT_TEXT_SIZE,
                   address_is_ipv4(&endpoint->address) ? "%s:%d" : "[%s]:%d", host, endpoint->port);
}

socklen_t endpoint_to_socket(const struct endpoint *endpoint, struct sockaddr_storage *socket)
{
    struct sockaddr_in four = {.sin_family = AF_INET, .sin_port = htons(endpoint->port)};
    struct sockaddr_in6 six = {.sin6_family = AF_INET6, .sin6_port = four.sin_port};

    if (address_is_ipv4(&endpoint->address)) {
        memcpy(&four.sin_addr, endpoint->address.bytes + IPV4_AT, sizeof four.sin_addr);
        memcpy(socket, &four, sizeof four);
        return sizeof four;
    }
    memcpy(&six.sin6_addr, endpoint->address.bytes, sizeof six.sin6_addr);
    memcpy(socket, &six, sizeof six);
    return sizeof six;
}
