/* Ids in a route's path. */
#ifndef API_ROUTES_PATH_H
#define API_ROUTES_PATH_H

#include "api/http/request.h"

/* 0, which nothing has as its id, if the parameter is not a number. */
int64_t path_number(const struct request *, const char *name);

#endif
