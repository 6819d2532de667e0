/* The places to which OAuth may send a player back. */
#ifndef API_ACCOUNTS_REDIRECT_URI_H
#define API_ACCOUNTS_REDIRECT_URI_H

#include "api/base/arena.h"

/* Gives what a player is shown of the URI, in lower case: its host with any port, or the scheme of
 * an app (RFC 8252). It gives NULL unless every browser would read the URI in the same way, and
 * would keep a code that is sent there off the open network. */
const char *redirect_destination(struct arena *, const char *uri);

#endif
