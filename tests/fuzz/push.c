/* A push subscription's endpoint, public key and secret, one a line. A message can be encrypted for
 * any that is accepted. Nothing is sent, and no name is looked up. */
#include <string.h>

#include "api/base/base64.h"
#include "api/notices/guard.h"
#include "api/notices/push/crypto.h"
#include "tests/fuzz/targets.h"

static void require_encryption(struct arena *arena, const struct push_recipient *recipient)
{
    static const uint8_t salt[PUSH_SALT_SIZE];
    struct p256_key sender;

    require(p256_generate(&sender));
    require(push_encrypt(arena, recipient, &sender, salt, "It is your turn.").length > 0);
}

static bool run(const uint8_t *bytes, size_t length)
{
    struct arena arena = {0};
    struct push_recipient recipient;
    struct problem problem;
    char *rest = arena_copy(&arena, bytes, length);
    const char *endpoint = strsep(&rest, "\n"), *public_key = strsep(&rest, "\n");
    bool accepted = rest && check_receiver_url(endpoint, "endpoint", false, &problem) &&
                    base64_read(public_key, recipient.public_key, P256_PUBLIC_SIZE) &&
                    p256_is_public_key(recipient.public_key) &&
                    base64_read(rest, recipient.auth_secret, PUSH_AUTH_SIZE);

    if (accepted)
        require_encryption(&arena, &recipient);
    arena_free(&arena);
    return accepted;
}

static void seeds(take_seed *take)
{
    static const uint8_t secret[PUSH_AUTH_SIZE];
    struct arena arena = {0};
    struct p256_key key;

    require(p256_generate(&key));
    take_text(take, arena_format(&arena, "https://push.example.org:8443/send/a?b=c\n%s\n%s",
                                 base64url(&arena, key.public_key, sizeof key.public_key),
                                 base64(&arena, secret, sizeof secret)));
    arena_free(&arena);
}

const struct fuzz_target push_target = {"push", run, seeds};
