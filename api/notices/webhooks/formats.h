/* The request that carries a notice to a webhook, in each of the formats. */
#ifndef API_NOTICES_WEBHOOKS_FORMATS_H
#define API_NOTICES_WEBHOOKS_FORMATS_H

#include "api/notices/post.h"
#include "db/notices.h"
#include "db/webhooks.h"

enum webhook_format { WEBHOOK_STANDARD, WEBHOOK_DISCORD, WEBHOOK_SLACK, WEBHOOK_NTFY };

extern const char *const webhook_format_names[]; /* ends with NULL */

/* A name that only a later release knows counts as the standard format. */
enum webhook_format webhook_format_named(const char *name);

struct post webhook_post(struct arena *, const struct settings *, const struct webhook *,
                         const struct notice *);

#endif
