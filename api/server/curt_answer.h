/* A refusal written straight to a socket, for a client that no HTTP thread will serve. */
#ifndef API_SERVER_CURT_ANSWER_H
#define API_SERVER_CURT_ANSWER_H

#include "api/problem.h"

/* Never blocks. The connection is to be closed afterwards. */
void send_curt_answer(int socket, const struct problem *);

#endif
