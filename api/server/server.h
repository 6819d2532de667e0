/* The HTTP server: libmicrohttpd's threads, and all that they share. */
#ifndef API_SERVER_SERVER_H
#define API_SERVER_SERVER_H

#include "api/http/route.h"
#include "api/service.h"

/* Listens, and gives the service the parts that it has only while serving. NULL, with the cause on
 * standard error, if it cannot. */
struct server *server_open(struct service *, const struct route *routes);

struct endpoint server_endpoint(const struct server *);
bool server_start(struct server *);

/* Stops listening, ends long polls and streams, and lets the requests under way finish. */
void server_drain(struct server *);

void server_close(struct server *);

#endif
