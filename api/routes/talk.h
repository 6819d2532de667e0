/* The routes of table talk. */
#ifndef API_ROUTES_TALK_H
#define API_ROUTES_TALK_H

#include "api/http/reply.h"

void route_messages(struct request *, struct reply *);
void route_add_message(struct request *, struct reply *);

#endif
