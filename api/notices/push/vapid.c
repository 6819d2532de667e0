#include "api/notices/push/vapid.h"

#include <ctype.h>
#include <string.h>

#include "api/base/base64.h"
#include "api/base/json_writer.h"
#include "api/base/time.h"
#include "api/notices/mail/mime.h"
#include "api/notices/outgoing.h"
#include "db/push.h"

#define TOKEN_LIFETIME (12 * HOUR) /* half of what RFC 8292 allows, since clocks differ */

bool vapid_load_key(struct db *db, struct p256_key *key)
{
    struct db_slice private_key, public_key;

    if (!push_load_key(db, &private_key, &public_key))
        return false;
    /* The key is read again after it is offered, because another server may have come first. */
    if (!private_key.bytes &&
        (!p256_generate(key) ||
         !push_offer_key(db, (struct db_slice){key->private_key, P256_PRIVATE_SIZE},
                         (struct db_slice){key->public_key, P256_PUBLIC_SIZE}) ||
         !push_load_key(db, &private_key, &public_key)))
        return false;
    if (private_key.length != P256_PRIVATE_SIZE || public_key.length != P256_PUBLIC_SIZE)
        return false;
    memcpy(key->private_key, private_key.bytes, P256_PRIVATE_SIZE);
    memcpy(key->public_key, public_key.bytes, P256_PUBLIC_SIZE);
    return true;
}

static const char *origin_of(struct arena *arena, const char *url)
{
    const char *port = url_part(arena, url, CURLUPART_PORT, CURLU_NO_DEFAULT_PORT);
    char *origin =
        arena_format(arena, "%s://%s%s%s", url_part(arena, url, CURLUPART_SCHEME, 0),
                     url_part(arena, url, CURLUPART_HOST, 0), port ? ":" : "", port ? port : "");

    for (char *letter = origin; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return origin;
}

/* Where a push service can reach the operator. It must be an https: or a mailto: URI. */
static const char *contact(struct arena *arena, const struct settings *settings)
{
    const char *site = settings_site_url(settings, arena);

    if (strncasecmp(site, "https://", strlen("https://")) == 0)
        return site;
    return arena_format(arena, "mailto:%s", mime_sender(arena, settings).address);
}

const char *vapid_authorization(struct arena *arena, const struct settings *settings,
                                const struct p256_key *key, const char *endpoint)
{
    static const char header[] = "{\"typ\":\"JWT\",\"alg\":\"ES256\"}";
    uint8_t signature[P256_SIGNATURE_SIZE];
    struct buffer claims = {0};
    struct json_writer json;
    struct writer *out = json_writer_start(&json, &claims);

    open_object(out, NULL);
    write_string(out, "aud", origin_of(arena, endpoint));
    write_integer(out, "exp", (time_now() + TOKEN_LIFETIME) / SECOND);
    write_string(out, "sub", contact(arena, settings));
    close_object(out);

    const char *token = arena_format(arena, "%s.%s", base64url(arena, header, strlen(header)),
                                     base64url(arena, claims.bytes, claims.length));

    buffer_free(&claims);
    if (!p256_sign(key, token, signature))
        return NULL;
    return arena_format(arena, "vapid t=%s.%s, k=%s", token,
                        base64url(arena, signature, sizeof signature),
                        base64url(arena, key->public_key, P256_PUBLIC_SIZE));
}
