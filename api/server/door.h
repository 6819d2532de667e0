/* The listening socket and the life of each connection. One thread accepts, gives each socket to
 * the HTTP thread that has the fewest, refuses those past the limits, and cuts off slow clients:
 * libmicrohttpd would let one that trickles bytes live for ever. */
#ifndef API_SERVER_DOOR_H
#define API_SERVER_DOOR_H

#include <microhttpd.h>

#include "api/service.h"

/* Files that a server may need beside its connections: for the database, webhooks and the like. */
enum { SPARE_FILES = 512 };

enum visit_stage {
    VISIT_IDLE,      /* between requests */
    VISIT_RECEIVING, /* a request has begun */
    VISIT_SERVED,    /* by a handler, a wait or a stream, which keep their own time */
    VISIT_SENDING,
};

/* Listens, but accepts nothing yet. NULL with errno set if it cannot. */
struct door *door_open(const struct service *, int max_connections);

/* Where it listens, with the port that the system picked for port 0. */
struct endpoint door_endpoint(const struct door *);

void door_start(struct door *, struct MHD_Daemon *const *daemons, int count);

/* Takes in those who are queued, and stops listening. */
void door_shut(struct door *);

/* Call once the daemons have stopped. */
void door_close(struct door *);

/* What becomes of a connection, told by the thread that has it. */
void door_note_stage(struct door *, int socket, enum visit_stage);
void door_note_unread_body(struct door *, int socket);
void door_note_closing(struct door *, int socket);

struct address door_peer(const struct door *, int socket);

#endif
