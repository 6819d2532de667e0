/* Answers that are written straight to a socket, for a client that libmicrohttpd will not serve.
 * Neither function blocks: what the socket does not take at once is lost. The connection is to be
 * closed afterwards. */
#ifndef API_SERVER_RAW_REPLY_H
#define API_SERVER_RAW_REPLY_H

#include "api/http/http_request.h"

void send_raw_reply(int socket, struct http_request *);

/* Refuses a client that has no request yet, and logs that. */
void send_raw_refusal(int socket, const struct problem *);

#endif
