/* The one line that each request leaves in the log. It has the route's pattern and never the URL,
 * because the id of an unlisted game and what a query holds are secrets. */
#ifndef API_SERVER_ACCESS_LOG_H
#define API_SERVER_ACCESS_LOG_H

#include "api/http/http_request.h"

enum { STATUS_HUNG_UP = 499 }; /* as nginx logs a request that got no answer */

struct outcome {
    int status;
    enum problem_code problem;
    size_t bytes;
    int64_t busy, waited; /* microseconds */
};

void request_id_make(char id[REQUEST_ID_SIZE]);
void log_request(const struct http_request *, const struct outcome *);

#endif
