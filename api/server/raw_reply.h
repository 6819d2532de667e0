/* A refusal written straight to a socket, for a client that no HTTP thread will serve. */
#ifndef API_SERVER_RAW_REPLY_H
#define API_SERVER_RAW_REPLY_H

#include "api/problem.h"

/* Never blocks. The connection is to be closed afterwards. */
void send_raw_reply(int socket, const struct problem *);

#endif
