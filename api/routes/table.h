/* Every route that the server has. */
#ifndef API_ROUTES_TABLE_H
#define API_ROUTES_TABLE_H

#include "api/http/route.h"

/* The first that fits a request serves it. Ends with a NULL method. */
extern const struct route routes[];

#endif
