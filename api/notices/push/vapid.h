/* How this service proves to push services who it is: VAPID, RFC 8292. */
#ifndef API_NOTICES_PUSH_VAPID_H
#define API_NOTICES_PUSH_VAPID_H

#include "api/notices/push/crypto.h"
#include "api/settings.h"
#include "db/db.h"

/* Makes the key if no server has yet. False if the database or OpenSSL failed. */
bool vapid_load_key(struct db *, struct p256_key *);

/* The value of the Authorization header for one endpoint, or NULL if OpenSSL failed. */
const char *vapid_authorization(struct arena *, const struct settings *, const struct p256_key *,
                                const char *endpoint);

#endif
