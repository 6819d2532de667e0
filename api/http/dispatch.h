/* Takes an exchange from its request to its answer, knowing nothing of sockets. The steps that
 * return false have put a refusal, or the whole answer, in the exchange's reply. */
#ifndef API_HTTP_DISPATCH_H
#define API_HTTP_DISPATCH_H

#include "api/http/exchange.h"

/* Checks the target as it was sent, before it is decoded. */
bool dispatch_target(struct exchange *, const char *target);

/* Checks the path, the query and the headers, finds the route, and counts the request's rate. */
bool dispatch_head(struct exchange *);

/* Decodes the body, once it is all there. */
bool dispatch_body(struct exchange *);

/* Runs the handler. The reply's `next` then says what is to follow. */
void dispatch_handler(struct exchange *);

/* Adds what every answer has, such as CORS, and turns one that the client has into a 304. */
void dispatch_finish(struct exchange *);

void dispatch_refuse_large_body(struct exchange *);

#endif
