/* Responses whose length is not known, since their handler is run again for more of the body. For
 * Server-Sent Events it runs whenever there is news, and for an answer in parts whenever the client
 * has taken the last part. */
#ifndef API_SERVER_STREAM_H
#define API_SERVER_STREAM_H

#include "api/server/server_request.h"

/* The reply's body is the first of what it sends. */
struct MHD_Response *stream_open(struct server_request *);

#endif
