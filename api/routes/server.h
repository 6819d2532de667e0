/* What this server offers. */
#ifndef API_ROUTES_SERVER_H
#define API_ROUTES_SERVER_H

#include "api/http/reply.h"

void route_server(struct request *, struct reply *);

#endif
