/* The routes of a player's notices, and of the channels that carry them. */
#ifndef API_ROUTES_NOTICES_H
#define API_ROUTES_NOTICES_H

#include "api/http/reply.h"

void route_notices(struct request *, struct reply *);

void route_notice_settings(struct request *, struct reply *);
void route_change_notice_settings(struct request *, struct reply *);

void route_webhooks(struct request *, struct reply *);
void route_add_webhook(struct request *, struct reply *);
void route_webhook(struct request *, struct reply *);
void route_change_webhook(struct request *, struct reply *);
void route_remove_webhook(struct request *, struct reply *);

void route_push_subscriptions(struct request *, struct reply *);
void route_add_push_subscription(struct request *, struct reply *);
void route_remove_push_subscription(struct request *, struct reply *);

#endif
