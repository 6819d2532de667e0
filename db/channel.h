/* The channel over which the servers of one database tell each other of news. */
#ifndef DB_CHANNEL_H
#define DB_CHANNEL_H

#include "db/db.h"

enum { CHANNEL_MESSAGE_SIZE = 8000 }; /* PostgreSQL's limit, with the NUL */

/* Sends messages to all servers that listen. A server that is not connected misses them. */
bool channel_send(struct db *, const char *const *messages, size_t count);

/* Starts listening. Such a connection is for nothing else, and ends with channel_leave. */
bool channel_join(struct db *);
void channel_leave(struct db *);

/* What to poll for input before channel_receive. */
int channel_socket(const struct db *);

/* Passes on the messages that have come, without waiting. False once the connection is lost. */
bool channel_receive(struct db *, void (*receive)(void *context, char *message), void *context);

#endif
