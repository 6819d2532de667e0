#include "api/notices/webhooks/signature.h"

#include <sodium.h>
#include <string.h>

#include "api/base/base64.h"

enum { SECRET_BYTES = 32 };

struct db_slice new_webhook_secret(struct arena *arena)
{
    void *bytes = arena_alloc(arena, SECRET_BYTES);

    randombytes_buf(bytes, SECRET_BYTES);
    return (struct db_slice){bytes, SECRET_BYTES};
}

const char *webhook_secret_text(struct arena *arena, struct db_slice secret)
{
    return arena_format(arena, "whsec_%s", base64(arena, secret.bytes, secret.length));
}

const char *webhook_signature(struct arena *arena, struct db_slice secret, const char *id,
                              const char *timestamp, const char *body)
{
    const char *content = arena_format(arena, "%s.%s.%s", id, timestamp, body);
    unsigned char mac[crypto_auth_hmacsha256_BYTES];
    crypto_auth_hmacsha256_state state;

    crypto_auth_hmacsha256_init(&state, secret.bytes, secret.length);
    crypto_auth_hmacsha256_update(&state, (const unsigned char *)content, strlen(content));
    crypto_auth_hmacsha256_final(&state, mac);
    return arena_format(arena, "v1,%s", base64(arena, mac, sizeof mac));
}
