/* The cryptography of Web Push, on OpenSSL: P-256 keys, signatures, and RFC 8291's encryption. */
#ifndef API_NOTICES_PUSH_CRYPTO_H
#define API_NOTICES_PUSH_CRYPTO_H

#include <stdbool.h>
#include <stdint.h>

#include "api/base/arena.h"
#include "db/value.h"

enum {
    P256_PRIVATE_SIZE = 32,
    P256_PUBLIC_SIZE = 65, /* an uncompressed point */
    P256_SIGNATURE_SIZE = 64,
    PUSH_AUTH_SIZE = 16,
    PUSH_SALT_SIZE = 16,
    MAX_PUSH_PLAINTEXT = 3993, /* which makes the 4,096 bytes that every push service takes */
};

struct p256_key {
    uint8_t private_key[P256_PRIVATE_SIZE], public_key[P256_PUBLIC_SIZE];
};

/* What a browser gives so that only it can read its messages. */
struct push_recipient {
    uint8_t public_key[P256_PUBLIC_SIZE], auth_secret[PUSH_AUTH_SIZE];
};

bool p256_generate(struct p256_key *);
bool p256_is_public_key(const uint8_t public_key[P256_PUBLIC_SIZE]);

/* ES256 as JSON Web Signatures have it: the two numbers, one after the other. */
bool p256_sign(const struct p256_key *, const char *text, uint8_t signature[P256_SIGNATURE_SIZE]);

/* The body of a message in the aes128gcm coding, or no bytes if the text is too long or OpenSSL
 * fails. `sender` and `salt` must be new for each message. */
struct db_slice push_encrypt(struct arena *, const struct push_recipient *,
                             const struct p256_key *sender, const uint8_t salt[PUSH_SALT_SIZE],
                             const char *text);

#endif
