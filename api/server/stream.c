#include "api/server/stream.h"

#include <string.h>

#include "api/base/time.h"

enum { BLOCK_SIZE = 1024 }; /* used only for HTTP/1.0, but held by every stream */

#define RETRY_TIME SECOND

static size_t take_unsent(struct errand *errand, char *out, size_t room)
{
    struct buffer *body = &errand->exchange.reply.body;
    size_t count = body->length - errand->stream_sent;

    if (count > room)
        count = room;
    memcpy(out, body->bytes + errand->stream_sent, count);
    errand->stream_sent += count;
    errand->outcome.bytes += count;
    if (errand->stream_sent == body->length) {
        buffer_free(body);
        errand->stream_sent = 0;
    }
    return count;
}

/* It keeps proxies from timing out, and only by writing is a hang-up ever noticed. */
static void add_heartbeat(struct errand *errand)
{
    buffer_add_string(&errand->exchange.reply.body, ": heartbeat\n\n");
}

/* A stream outlasts a database that is down, and goes on from the same cursor. A refusal, as of
 * a token that has been revoked, ends it. */
static void take_stock(struct errand *errand)
{
    struct exchange *exchange = &errand->exchange;

    errand->stream_failing = exchange->reply.status == 503 || exchange->reply.status == 429;
    if (exchange->reply.next == NEXT_STREAM)
        return;
    exchange->stream.ended = !errand->stream_failing;
    exchange->stream.more = false;
    reply_clear(&exchange->reply);
    if (errand->stream_failing)
        add_heartbeat(errand);
}

static ssize_t read_stream(void *argument, uint64_t position, char *out, size_t room)
{
    struct errand *errand = argument;
    struct exchange *exchange = &errand->exchange;
    int64_t heartbeat_time = exchange->service->settings.heartbeat_seconds * SECOND;

    (void)position;
    for (;;) {
        if (exchange->reply.body.length > 0 && !errand->settled)
            return (ssize_t)take_unsent(errand, out, room);

        bool was_parked = errand_unpark(errand);
        bool has_news = was_parked && (errand->waiter.has_news || errand->stream_failing);

        if (!errand->settled && (exchange->stream.ended || errand->server->draining))
            return MHD_CONTENT_READER_END_OF_STREAM;
        if (errand->settled || has_news || exchange->stream.more) {
            if (!errand_advance(errand))
                return 0;
            take_stock(errand);
        } else if (was_parked) {
            add_heartbeat(errand);
        } else {
            reply_clear(&exchange->reply);
            errand_park(errand,
                        time_monotonic() + (errand->stream_failing ? RETRY_TIME : heartbeat_time));
            return 0;
        }
    }
}

struct MHD_Response *stream_open(struct errand *errand)
{
    errand->exchange.stream.started = true;
    return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_SIZE, read_stream, errand,
                                             NULL);
}
