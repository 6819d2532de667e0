#include "api/http/feed.h"

#include <inttypes.h>

#include "api/http/http_request.h"
#include "api/http/input.h"

enum { RECONNECT_MS = 1000 };

bool page_limit(struct request *request, int64_t *limit, struct problem *problem)
{
    const struct input fields[] = {{"limit", .integer = limit, .min = 1, .max = INT64_MAX}, {0}};

    *limit = DEFAULT_PAGE_SIZE;
    if (!input_query(request, fields, problem))
        return false;
    if (*limit > MAX_PAGE_SIZE)
        *limit = MAX_PAGE_SIZE; /* `more` tells the client of the rest */
    return true;
}

static bool read_cursor(struct request *request, int64_t *after, struct problem *problem)
{
    const struct http_request *http = request->http;
    const char *last_event = request_header(request, "Last-Event-ID");
    const struct input query[] = {{"after", .integer = after, .max = INT64_MAX}, {0}};
    const struct input header = {"Last-Event-ID", .integer = after, .max = INT64_MAX};

    *after = http->stream.started ? http->stream.after : -1;
    if (http->stream.started)
        return true;
    /* The header wins: a browser reconnects to the URL that it first opened. */
    return input_query(request, query, problem) &&
           (!last_event || !*last_event || input_text(last_event, &header, problem));
}

bool feed_start(struct feed *feed, struct request *request, struct reply *reply,
                struct problem *problem)
{
    *feed = (struct feed){.reply = reply, .streaming = request->http->stream.wanted};
    if (!read_cursor(request, &feed->after, problem) || !page_limit(request, &feed->limit, problem))
        return false;
    feed->last = feed->after;
    feed->skipped_to = -1;
    return true;
}

static void open_page(struct feed *feed)
{
    if (!feed->streaming) {
        feed->out = reply_json(feed->reply, 200);
        open_object(feed->out, NULL);
        open_list(feed->out, "items");
        return;
    }

    struct buffer *body = reply_body(feed->reply, 200, "text/event-stream");

    reply_header(feed->reply, "X-Accel-Buffering", "no"); /* or nginx would hold events back */
    if (!feed->reply->http->stream.started)
        buffer_format(body, "retry: %d\n\n", RECONNECT_MS);
}

/* Prepares for what comes next, which is another item or the end of the page. */
static void end_item_or_open_page(struct feed *feed)
{
    if (feed->count == 0) {
        open_page(feed);
        return;
    }
    close_object(feed->out);
    if (feed->streaming)
        buffer_add_string(&feed->reply->body, "\n\n");
}

struct writer *feed_item(struct feed *feed, int64_t cursor)
{
    if (feed->count == feed->limit) {
        feed->more = true;
        return NULL;
    }
    end_item_or_open_page(feed);
    if (feed->streaming) {
        buffer_format(&feed->reply->body, "id: %" PRId64 "\ndata: ", cursor);
        feed->out = json_writer_start(&feed->json, &feed->reply->body);
    }
    feed->count++;
    feed->last = cursor;
    open_object(feed->out, NULL);
    return feed->out;
}

static void finish_stream(struct feed *feed, const struct topic *topic, const char *key)
{
    struct http_request *http = feed->reply->http;

    if (feed->ended && feed->count == 0 && !http->stream.started &&
        pairs_find(&http->headers, "Last-Event-ID")) {
        reply_empty(feed->reply, 204); /* the one answer that stops a browser from reconnecting */
        return;
    }
    http->stream.after = feed->last;
    http->stream.more = feed->more;
    http->stream.ended = feed->ended && !feed->more;
    reply_follow(feed->reply, topic, key, feed->last);
    feed->reply->next = NEXT_STREAM;
}

void feed_finish(struct feed *feed, const struct topic *topic, const char *key)
{
    if (!feed->more && feed->skipped_to > feed->last)
        feed->last = feed->skipped_to;
    if (!feed->streaming && feed->count == 0 && !feed->ended &&
        reply_wait(feed->reply, topic, key, feed->last))
        return;
    end_item_or_open_page(feed);
    if (feed->streaming) {
        finish_stream(feed, topic, key);
        return;
    }
    close_list(feed->out);
    write_integer(feed->out, "next", feed->last < 0 ? 0 : feed->last);
    write_boolean(feed->out, "more", feed->more);
    close_object(feed->out);
}
