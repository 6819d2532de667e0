/* Sockets that were answered while their clients were still sending. Closing one at once would
 * reset it, and the client would see that in place of the refusal. The caller locks. */
#ifndef API_SERVER_LINGER_H
#define API_SERVER_LINGER_H

#include <poll.h>
#include <stdint.h>

enum { MAX_LINGERING = 64 };

struct lingering {
    int count;
    int sockets[MAX_LINGERING];
    int64_t deadlines[MAX_LINGERING];
};

/* Takes the socket over, or closes it if there are too many. */
void lingering_add(struct lingering *, int socket);

/* Fills in one entry a socket, and returns how many. */
int lingering_watch(const struct lingering *, struct pollfd *);

/* Discards what has come, and closes the sockets that have ended or whose time is up by `now`. */
void lingering_drain(struct lingering *, int64_t now);

#endif
