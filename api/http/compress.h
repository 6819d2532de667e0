/* Gzip for the answers that allow it. */
#ifndef API_HTTP_COMPRESS_H
#define API_HTTP_COMPRESS_H

#include "api/http/reply.h"

bool request_takes_gzip(const struct request *);

/* Lets the answer that was begun be gzipped. Not for one that holds a token or a code: the
 * compressed length tells an eavesdropper how well a guess at it matched. */
void reply_allow_gzip(struct reply *);

/* For dispatch.c, once the handler has written the body or a part of it. */
void compress_reply(struct http_request *);

#endif
