/* Notices, and the webhooks that carry them, as the fields of an open object. */
#ifndef API_NOTICES_VIEW_H
#define API_NOTICES_VIEW_H

#include "db/deliveries.h"
#include "rules/core/writer.h"

void view_notice_fields(struct writer *, const struct notice *);
void view_webhook_fields(struct writer *, const struct webhook *);
void view_deliveries(struct writer *, struct rows *deliveries);

#endif
