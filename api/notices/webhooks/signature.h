/* Secrets and signatures, as the Standard Webhooks specification has them. */
#ifndef API_NOTICES_WEBHOOKS_SIGNATURE_H
#define API_NOTICES_WEBHOOKS_SIGNATURE_H

#include "api/base/arena.h"
#include "db/value.h"

struct db_slice new_webhook_secret(struct arena *);

/* "whsec_" and base 64, which is what verifiers take. */
const char *webhook_secret_text(struct arena *, struct db_slice secret);

/* The value of the webhook-signature header. */
const char *webhook_signature(struct arena *, struct db_slice secret, const char *id,
                              const char *timestamp, const char *body);

#endif
