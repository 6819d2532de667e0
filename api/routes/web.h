/* The routes that serve the web client, which the build put into the program. */
#ifndef API_ROUTES_WEB_H
#define API_ROUTES_WEB_H

#include "api/http/reply.h"

void route_web_page(struct request *, struct reply *);
void route_web_asset(struct request *, struct reply *);

#endif
