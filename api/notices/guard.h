/* Keeps webhooks and push messages from reaching into the operator's own network. Nothing here
 * opens a socket or looks up a name. */
#ifndef API_NOTICES_GUARD_H
#define API_NOTICES_GUARD_H

#include "api/base/address.h"
#include "api/problem.h"

enum { MAX_RECEIVER_URL_LENGTH = 2000 };

/* False for loopback, private, link-local and all else that the Internet does not route. A delivery
 * asks this of each address as its socket opens, since a name can resolve to anything. */
bool is_public_address(const struct address *);

/* Refuses a URL that no delivery could be made to. `field` is its name in the request's body. */
bool check_receiver_url(const char *url, const char *field, bool allow_private, struct problem *);

#endif
