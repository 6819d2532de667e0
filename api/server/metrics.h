/* What a server has done and what it holds, in Prometheus's text format. */
#ifndef API_SERVER_METRICS_H
#define API_SERVER_METRICS_H

#include <stdatomic.h>
#include <stdint.h>

#include "api/base/buffer.h"
#include "api/http/route.h"

struct metrics *metrics_open(const struct route *routes);
void metrics_close(struct metrics *);

/* Adds a series, before the server starts. It is read from `value` at each scrape, and is a counter
 * if its name ends in "_total" and a gauge otherwise. */
void metrics_watch(struct metrics *, const char *name, const char *help, const atomic_int *value);

/* `route` is NULL for a request that had none. `busy` is in microseconds. */
void metrics_count(struct metrics *, const struct route *route, int status, int64_t busy);

void metrics_describe(const struct metrics *, struct buffer *out);

#endif
