/* Internet addresses and ranges of them. IPv4 is held as IPv6 maps it: ::ffff:a.b.c.d. */
#ifndef API_BASE_ADDRESS_H
#define API_BASE_ADDRESS_H

#include <netinet/in.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/socket.h>

enum { ADDRESS_TEXT_SIZE = INET6_ADDRSTRLEN, MAX_NETWORKS = 32 };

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
    struct sockaddr_storage socket;
    socklen_t size;
};

bool address_from_text(const char *text, size_t length, struct address *);
struct address address_from_socket(const struct sockaddr *);
bool address_is_ipv4(const struct address *);
void address_to_text(const struct address *, char text[ADDRESS_TEXT_SIZE]);

/* Reads a list such as "127.0.0.1, 10.0.0.0/8, fd00::/8". */
bool networks_from_text(const char *text, struct networks *);
bool networks_hold(const struct networks *, const struct address *);

/* Reads "127.0.0.1:8080", "[::1]:8080", "localhost:8080", or ":8080" for every IPv4 address. */
bool endpoint_from_text(const char *text, struct endpoint *);

#endif
