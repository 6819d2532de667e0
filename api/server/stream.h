/* Server-Sent Events: a response that runs its handler again whenever there is news. */
#ifndef API_SERVER_STREAM_H
#define API_SERVER_STREAM_H

#include "api/server/server_request.h"

/* The reply's body is the first of what it sends. */
struct MHD_Response *stream_open(struct server_request *);

#endif
