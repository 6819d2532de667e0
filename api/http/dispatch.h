/* Takes a request from its head to its answer, knowing nothing of sockets. A step that returns
 * false has put a refusal, or the whole answer, in the request's reply. */
#ifndef API_HTTP_DISPATCH_H
#define API_HTTP_DISPATCH_H

#include "api/http/http_request.h"

/* Notes what dispatch_head must know of the target as it was sent, before it is decoded. */
void dispatch_target(struct http_request *, const char *target);

/* Checks the path, the query and the headers, finds the route, and counts the request's rate. */
bool dispatch_head(struct http_request *);

/* Decodes the body, once it is all there. */
bool dispatch_body(struct http_request *);

/* Runs the handler. The reply's `next` then says what is to follow. */
void dispatch_handler(struct http_request *);

/* Adds what every answer has, such as CORS, and turns one that the client has into a 304. */
void dispatch_finish(struct http_request *);

#endif
