/* Keeps webhooks from reaching into the operator's own network. Nothing here opens a socket or
 * looks up a name. */
#ifndef API_NOTICES_WEBHOOKS_GUARD_H
#define API_NOTICES_WEBHOOKS_GUARD_H

#include "api/base/address.h"
#include "api/problem.h"

/* False for loopback, private, link-local and all else that the Internet does not route. A delivery
 * asks this of each address as its socket opens, since a name can resolve to anything. */
bool is_public_address(const struct address *);

/* Refuses early what no delivery could be made to. */
bool check_webhook_url(const char *url, bool allow_private, struct problem *);

#endif
