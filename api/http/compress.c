#include "api/http/compress.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "api/http/headers.h"
#include "api/http/http_request.h"

enum {
    SMALLEST_WORTH_COMPRESSING = 1024,
    MEMORY_LEVEL = 8,
    FLUSH_BYTES = 16, /* room for the end of a part, which deflateBound does not count */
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

/* Adds raw deflate blocks to `out`. Each part of an answer is compressed by itself and ends on a
 * whole byte, so the parts join into one stream, and a slow reader holds none of zlib's memory. */
static bool deflate_part(const struct buffer *plain, int level, bool is_last, struct buffer *out)
{
    size_t room = deflateBound(NULL, plain->length) + FLUSH_BYTES;
    z_stream stream = {.next_in = (Bytef *)plain->bytes,
                       .avail_in = (uInt)plain->length,
                       .next_out = (Bytef *)buffer_room(out, room),
                       .avail_out = (uInt)room};

    if (deflateInit2(&stream, level, Z_DEFLATED, -MAX_WBITS, MEMORY_LEVEL, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        return false;

    int result = deflate(&stream, is_last ? Z_FINISH : Z_SYNC_FLUSH);

    out->length += stream.total_out;
    deflateEnd(&stream);
    return result == (is_last ? Z_STREAM_END : Z_OK);
}

static void add_little_endian(struct buffer *out, uint32_t number)
{
    uint32_t bytes = htole32(number);

    buffer_add(out, &bytes, sizeof bytes);
}

/* Replaces the body by its part of a gzip file (RFC 1952). */
static void gzip_body(struct http_request *http, int level)
{
    static const unsigned char header[] = {0x1F, 0x8B, Z_DEFLATED, 0, 0, 0, 0, 0, 0, 3};
    struct reply *reply = &http->reply;
    const struct buffer *plain = &reply->plain_body;
    bool is_last = !reply->continues_at;

    reply->plain_body = reply->body;
    reply->body = (struct buffer){0};
    if (http->parts.cursor == 0)
        buffer_add(&reply->body, header, sizeof header);
    if (!deflate_part(plain, level, is_last, &reply->body))
        out_of_memory();
    http->parts.checksum =
        (uint32_t)crc32_z(http->parts.checksum, (const Bytef *)plain->bytes, plain->length);
    http->parts.length += (uint32_t)plain->length;
    if (is_last) {
        add_little_endian(&reply->body, http->parts.checksum);
        add_little_endian(&reply->body, http->parts.length);
    }
    buffer_free(&reply->plain_body);
}

/* Decides for the whole answer, and says so in its headers. */
static bool choose_gzip(struct http_request *http)
{
    struct reply *reply = &http->reply;

    if (!reply->may_gzip)
        return false;

    const char *vary = reply_find_header(reply, "Vary");

    reply_header_format(reply, "Vary", "%s%sAccept-Encoding", vary ? vary : "", vary ? ", " : "");
    if ((reply->body.length < SMALLEST_WORTH_COMPRESSING && !reply->continues_at) ||
        !takes_gzip(pairs_find(&http->headers, "Accept-Encoding")))
        return false;
    reply_header(reply, "Content-Encoding", "gzip");
    return true;
}

void compress_reply(struct http_request *http)
{
    /* What caches keep is compressed once for many uses, and a view once for each. */
    bool is_view = http->parts.cursor != 0 || reply_find_header(&http->reply, "ETag");

    if (http->parts.cursor == 0)
        http->parts = (struct reply_parts){.gzipped = choose_gzip(http)};
    if (http->parts.gzipped && http->reply.body.length > 0)
        gzip_body(http, is_view ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION);
}
