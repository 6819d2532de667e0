/* One HTTP thread: libmicrohttpd's callbacks, from a request's first line to its last byte. */
#ifndef API_SERVER_DAEMON_H
#define API_SERVER_DAEMON_H

#include "api/server/errand.h"

/* It listens on nothing: the door hands it connections. NULL if it cannot start. */
struct MHD_Daemon *daemon_start(struct server *);

#endif
