/* One HTTP thread: libmicrohttpd's callbacks, from a request's first line to its last byte. */
#ifndef API_SERVER_DAEMON_H
#define API_SERVER_DAEMON_H

#include "api/server/server_request.h"

/* It listens on nothing: the listener hands it connections. NULL if it cannot start. */
struct MHD_Daemon *daemon_start(struct server *);

#endif
