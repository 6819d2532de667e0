/* Internet addresses and ranges of them. IPv4 is held as IPv6 maps it: ::ffff:a.b.c.d. */
#ifndef API_BASE_ADDRESS_H
#define API_BASE_ADDRESS_H

#include <netinet/in.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/socket.h>

enum {
    ADDRESS_TEXT_SIZE = INET6_ADDRSTRLEN,
    ENDPOINT_TEXT_SIZE = ADDRESS_TEXT_SIZE + sizeof "[]:65535",
    MAX_NETWORKS = 32,
};

struct address {
    uint8_t bytes[16];
};

struct network {
    struct address address;
    int bits; /* of 128 */
};

struct networks {
    struct network items[MAX_NETWORKS];
    int count;
};

/* An address with a port. */
struct endpoint {
    struct address address;
    int port;
};

bool address_from_text(const char *text, size_t length, struct address *);
struct address address_from_socket(const struct sockaddr *);
bool address_is_ipv4(const struct address *);
void address_to_text(const struct address *, char text[ADDRESS_TEXT_SIZE]);

/* What one subscriber holds: an IPv4 address, or the /64 that an IPv6 address is in. */
struct address address_owner(const struct address *);

/* Reads a list such as "127.0.0.1, 10.0.0.0/8, fd00::/8". */
bool networks_from_text(const char *text, struct networks *);
bool networks_hold(const struct networks *, const struct address *);

/* Reads "127.0.0.1:8080", "[::1]:8080", "localhost:8080", or ":8080" for every IPv4 address. */
bool endpoint_from_text(const char *text, struct endpoint *);
void endpoint_to_text(const struct endpoint *, char text[ENDPOINT_TEXT_SIZE]);
socklen_t endpoint_to_socket(const struct endpoint *, struct sockaddr_storage *);

#endif
