#include "api/http/charset.h"

#include <iconv.h>
#include <string.h>

#include "api/base/utf8.h"

enum { MAX_GROWTH = 3 }; /* the most bytes of UTF-8 that one byte of input can become */

/* UTF-16 or UTF-32. */
struct wide {
    const char *name;
    size_t unit;
    bool big_endian;
};

/* Adds the bytes to `out` as UTF-8. Returns false if they are broken or cut short. With `lenient`,
 * a byte that the character set leaves undefined is read as in Latin-1, as browsers do. */
static bool convert(const char *charset, bool lenient, const char *bytes, size_t length,
                    struct buffer *out)
{
    size_t room = MAX_GROWTH * length;
    char *from = (char *)bytes, *to = buffer_room(out, room);
    iconv_t converter = iconv_open("UTF-8", charset);

    if ((intptr_t)converter == -1)
        return false;
    while (iconv(converter, &from, &length, &to, &room) == (size_t)-1 && lenient && length > 0) {
        size_t size = utf8_encode((unsigned char)*from++, to);

        length--;
        to += size;
        room -= size;
    }
    iconv_close(converter);
    out->length = (size_t)(to - out->bytes);
    return length == 0;
}

bool charset_from_windows(const char *bytes, size_t length, struct buffer *out)
{
    return convert("WINDOWS-1252", true, bytes, length, out);
}

static uint32_t first_unit(const struct buffer *body, struct wide wide)
{
    uint32_t unit = 0;

    for (size_t i = 0; i < wide.unit; i++)
        unit = unit << 8 | (unsigned char)body->bytes[wide.big_endian ? i : wide.unit - 1 - i];
    return unit;
}

/* A body starts with a byte-order mark or with ASCII, and either gives its encoding away. */
static bool looks_wide(const struct buffer *body, struct wide *found)
{
    static const struct wide encodings[] = {{"UTF-32LE", 4, false},
                                            {"UTF-32BE", 4, true},
                                            {"UTF-16LE", 2, false},
                                            {"UTF-16BE", 2, true}};

    for (size_t i = 0; i < sizeof encodings / sizeof *encodings; i++) {
        uint32_t first = body->length >= encodings[i].unit ? first_unit(body, encodings[i]) : 0;

        if (first == 0xFEFF || (first > 0 && first < 0x80)) {
            *found = encodings[i];
            return true;
        }
    }
    return false;
}

static bool declares_windows(const char *content_type)
{
    return content_type && (strcasestr(content_type, "iso-8859-1") ||
                            strcasestr(content_type, "latin1") || strstr(content_type, "1252"));
}

static void replace(struct buffer *body, const struct buffer *with)
{
    buffer_free(body);
    *body = *with;
}

static bool to_utf8(struct buffer *body, const char *content_type, struct problem *problem)
{
    struct buffer decoded = {0};
    struct wide wide;

    if (looks_wide(body, &wide)) {
        bool whole = convert(wide.name, false, body->bytes, body->length, &decoded);

        replace(body, &decoded);
        return whole || fail(problem, PROBLEM_UNREADABLE_BODY,
                             "The body starts as UTF-%zu, but is cut short or broken. Send UTF-8.",
                             8 * wide.unit);
    }

    size_t valid = utf8_valid_length(body->bytes, body->length);

    if (valid == body->length)
        return true;
    if (!declares_windows(content_type))
        return fail(problem, PROBLEM_UNREADABLE_BODY,
                    "Byte %zu of the body is not UTF-8. Send UTF-8, or add "
                    "\"; charset=windows-1252\" to the Content-Type if that is what it is.",
                    valid + 1);

    bool converted = charset_from_windows(body->bytes, body->length, &decoded);

    replace(body, &decoded);
    return converted || fail(problem, PROBLEM_UNREADABLE_BODY,
                             "This server cannot convert Windows-1252. Send UTF-8.");
}

bool charset_decode(struct buffer *body, const char *content_type, struct problem *problem)
{
    static const char mark[] = "\xEF\xBB\xBF";
    size_t skipped = 0;

    if (body->length == 0)
        return true;
    if (!to_utf8(body, content_type, problem))
        return false;
    if (memchr(body->bytes, '\0', body->length))
        return fail(problem, PROBLEM_UNREADABLE_BODY, "The body holds a NUL. Send text.");
    while (body->length - skipped >= 3 && memcmp(body->bytes + skipped, mark, 3) == 0)
        skipped += 3;
    body->length -= skipped;
    memmove(body->bytes, body->bytes + skipped, body->length);
    return true;
}
