/* What is wrong with a request's path, query or headers, whichever route it is for. */
#ifndef API_HTTP_HEAD_H
#define API_HTTP_HEAD_H

#include "api/http/http_request.h"

bool head_check(const struct http_request *, struct problem *);
bool head_fail_large_body(struct problem *);

#endif
