/* The listening socket and the life of each connection. One thread accepts, gives each socket to
 * an HTTP thread, refuses those past the limits, and cuts off slow clients:
 * libmicrohttpd would let one that trickles bytes live for ever. */
#ifndef API_SERVER_LISTENER_H
#define API_SERVER_LISTENER_H

#include <microhttpd.h>

#include "api/http/quota.h"
#include "api/service.h"

/* Files that a server may need beside its connections: for the database, webhooks and the like. */
enum { SPARE_FILES = 512 };

enum connection_stage {
    CONNECTION_IDLE,      /* between requests */
    CONNECTION_RECEIVING, /* a request has begun */
    CONNECTION_SERVED,    /* by a handler, a wait or a stream, which have their own time-outs */
    CONNECTION_SENDING,
};

/* Listens, but accepts nothing yet. NULL with errno set if it cannot. */
struct listener *listener_open(const struct service *, int max_connections);

/* Where it listens, with the port that the system picked for port 0. */
struct endpoint listener_endpoint(const struct listener *);

void listener_start(struct listener *, struct MHD_Daemon *const *daemons, int count);

/* Accepts the connections that are queued, and stops listening. */
void listener_stop(struct listener *);

/* Call once the daemons have stopped. */
void listener_close(struct listener *);

/* The HTTP thread that has a connection reports its progress through these. */
void listener_note_stage(struct listener *, int socket, enum connection_stage);
void listener_note_unread_body(struct listener *, int socket);
void listener_note_closing(struct listener *, int socket);

/* The stage CONNECTION_SENDING, for an answer that counts against a quota, or against NULL. While
 * that quota is full, the client is given only a few seconds. */
void listener_note_sending(struct listener *, int socket, const struct quota *);

/* Whether the socket's HTTP thread may run a handler itself. If so, it gets no other connection
 * until it is released. */
bool listener_reserve_thread(struct listener *, int socket);
void listener_release_thread(struct listener *, int socket);

struct address listener_peer(const struct listener *, int socket);

#endif
