/* Answers that many requests share. News wakes all of its long polls at once, and most of them are
 * due the same answer. The first builds it, and the rest send the same bytes. See reply_reuse. */
#ifndef API_HTTP_REPLY_CACHE_H
#define API_HTTP_REPLY_CACHE_H

#include "api/http/http_request.h"

struct reply_cache *reply_cache_open(void);
void reply_cache_close(struct reply_cache *);

/* Call after each run of a handler. If that was building an answer for others, they now get it. */
void reply_cache_publish(struct http_request *);

/* Forgets the answers that are too old to be reused at a monotonic time. */
void reply_cache_expire(struct reply_cache *, int64_t now);

/* The count of answers that were reused, for the metrics. */
const atomic_int *reply_cache_hits(const struct reply_cache *);

/* The last holder of an answer frees it. */
void cached_reply_release(struct cached_reply *);

#endif
