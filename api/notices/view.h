/* Notices, and the webhooks and push subscriptions that carry them, as the fields of an open
 * object. */
#ifndef API_NOTICES_VIEW_H
#define API_NOTICES_VIEW_H

#include "api/settings.h"
#include "db/deliveries.h"
#include "db/push.h"
#include "rules/core/writer.h"

void view_notice_fields(struct writer *, struct arena *, const struct settings *,
                        const struct notice *);
void view_webhook_fields(struct writer *, const struct webhook *);
void view_deliveries(struct writer *, struct arena *, const struct settings *,
                     struct rows *deliveries);

/* `token` is the id of the caller's token. */
void view_push_subscription_fields(struct writer *, const struct push_subscription *,
                                   int64_t token);

#endif
