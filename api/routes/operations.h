/* The routes that are about the server itself. */
#ifndef API_ROUTES_OPERATIONS_H
#define API_ROUTES_OPERATIONS_H

#include "api/http/reply.h"

void route_health(struct request *, struct reply *);
void route_readiness(struct request *, struct reply *);
void route_metrics(struct request *, struct reply *);
void route_openapi(struct request *, struct reply *);

#endif
