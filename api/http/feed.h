/* Lists that grow at their end, under a whole number as cursor: a log, messages, notices. One
 * handler serves a page, a long poll (ROUTE_WAITS) and Server-Sent Events (ROUTE_STREAMS):
 *
 *     if (!feed_start(&feed, request, reply, &problem))
 *         …
 *     read up to feed.limit + 1 items past feed.after, in order
 *     while (rows_next(&rows) && (out = feed_item(&feed, row_int(&rows, 0))))
 *         write the item's fields
 *     feed_finish(&feed, &log_topic, game_id);
 */
#ifndef API_HTTP_FEED_H
#define API_HTTP_FEED_H

#include "api/http/reply.h"

enum { DEFAULT_PAGE_SIZE = 100, MAX_PAGE_SIZE = 1000 };

struct feed {
    int64_t after; /* from Last-Event-ID or ?after=; -1 if neither is given */
    int64_t limit;

    /* The handler may set these before feed_finish. */
    int64_t skipped_to; /* where the topic stands, if past the last item because some are hidden */
    bool ended;         /* nothing more will ever come, so nobody waits and a stream closes */

    struct reply *reply;
    struct writer *out;
    struct json_writer json;
    int64_t last, count;
    bool more, streaming;
};

bool feed_start(struct feed *, struct request *, struct reply *, struct problem *);

/* For a list with the newest first, whose cursor falls: its items are those before this. */
static inline int64_t feed_before(const struct feed *feed)
{
    return feed->after > 0 ? feed->after : INT64_MAX;
}

/* Opens the next item's object, which closes by itself. NULL once the page is full. */
struct writer *feed_item(struct feed *, int64_t cursor);

/* Answers, or waits for the topic's cursor to pass the feed's. */
void feed_finish(struct feed *, const struct topic *, const char *key);

/* For other lists: reads ?limit=. */
bool page_limit(struct request *, int64_t *limit, struct problem *);

#endif
