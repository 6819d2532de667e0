/* Every route that the server has. */
#ifndef API_COMMANDS_ROUTES_H
#define API_COMMANDS_ROUTES_H

#include "api/http/route.h"

/* The first that fits a request serves it. Ends with a NULL method. */
extern const struct route routes[];

#endif
