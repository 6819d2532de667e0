/* What the requests and the jobs of one program share. */
#ifndef API_SERVICE_H
#define API_SERVICE_H

#include "api/settings.h"
#include "db/pool.h"

struct service {
    struct settings settings;
    struct db_pool *pool;
    const struct authenticator *authenticator; /* NULL unless serving */
    struct waker *waker;                       /* NULL unless serving */
    struct metrics *metrics;                   /* NULL unless serving */
    struct limiter *limiter;                   /* NULL unless serving with limits on rate */
    struct reply_budget *reply_budget;         /* NULL unless serving */
    struct reply_cache *reply_cache;           /* NULL unless serving */
};

/* Reads the settings and opens the pool, or says on standard error why it cannot. */
bool service_open(struct service *);
void service_close(struct service *);

/* Another pool, for work that needs another time-out than requests do. 0 is none. */
struct db_pool *service_open_pool(const struct service *, int timeout_ms);

#endif
