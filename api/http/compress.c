#include "api/http/compress.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "api/http/headers.h"
#include "api/http/http_request.h"

enum {
    SMALLEST_WORTH_PACKING = 1024,
    GZIP_WINDOW_BITS = 16 + MAX_WBITS, /* the 16 asks zlib for gzip's wrapper */
    MEMORY_LEVEL = 8,
};

static bool takes_gzip(const char *encodings)
{
    if (!header_lists(encodings, "gzip"))
        return false;

    const char *item = strcasestr(encodings, "gzip");
    const char *equals = memchr(item, '=', strcspn(item, ","));

    return !equals || strtod(equals + 1, NULL) > 0; /* "gzip;q=0" refuses it */
}

bool request_takes_gzip(const struct request *request)
{
    return takes_gzip(request_header(request, "Accept-Encoding"));
}

void reply_allow_gzip(struct reply *reply)
{
    reply->may_gzip = true;
}

static bool gzip(const struct buffer *plain, int level, struct buffer *packed)
{
    z_stream stream = {.next_in = (Bytef *)plain->bytes, .avail_in = (uInt)plain->length};

    if (deflateInit2(&stream, level, Z_DEFLATED, GZIP_WINDOW_BITS, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        return false;
    stream.avail_out = (uInt)deflateBound(&stream, plain->length);
    stream.next_out = (Bytef *)buffer_room(packed, stream.avail_out);

    bool whole = deflate(&stream, Z_FINISH) == Z_STREAM_END;

    packed->length += stream.total_out;
    deflateEnd(&stream);
    return whole;
}

static void pack_body(struct reply *reply, int level)
{
    struct buffer packed = {0};

    if (!gzip(&reply->body, level, &packed)) {
        buffer_free(&packed);
        return;
    }
    buffer_free(&reply->body);
    reply->body = packed;
    reply_header(reply, "Content-Encoding", "gzip");
}

void compress_reply(struct http_request *http)
{
    struct reply *reply = &http->reply;

    if (!reply->may_gzip)
        return;

    const char *vary = reply_find_header(reply, "Vary");
    /* What caches keep is packed once for many uses, and a view once for each. */
    int level = reply_find_header(reply, "ETag") ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION;

    reply_header(reply, "Vary", "%s%sAccept-Encoding", vary ? vary : "", vary ? ", " : "");
    if (reply->status != 304 && reply->body.length >= SMALLEST_WORTH_PACKING &&
        takes_gzip(pairs_find(&http->headers, "Accept-Encoding")))
        pack_body(reply, level);
}
