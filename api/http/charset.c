#include "api/http/charset.h"

#include <string.h>

#include "api/base/utf8.h"

/* UTF-16 or UTF-32. */
struct wide {
    size_t unit;
    bool big_endian;
};

static void add_character(struct buffer *out, uint32_t point)
{
    out->length += utf8_encode(point, buffer_room(out, 4));
}

void charset_from_windows(const char *bytes, size_t length, struct buffer *out)
{
    /* Where Windows-1252 differs from Latin-1. */
    static const uint16_t from_0x80[32] = {
        0x20AC, 0x81,   0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x8D,   0x017D, 0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x9D,   0x017E, 0x0178,
    };

    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)bytes[i];

        add_character(out, byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte);
    }
}

static uint32_t unit_at(const struct buffer *body, size_t at, struct wide wide)
{
    uint32_t unit = 0;

    for (size_t i = 0; i < wide.unit; i++)
        unit =
            unit << 8 | (unsigned char)body->bytes[at + (wide.big_endian ? i : wide.unit - 1 - i)];
    return unit;
}

/* A body starts with a byte-order mark or with ASCII, and either gives its encoding away. */
static bool looks_wide(const struct buffer *body, struct wide *found)
{
    static const struct wide encodings[] = {{4, false}, {4, true}, {2, false}, {2, true}};

    for (size_t i = 0; i < sizeof encodings / sizeof *encodings; i++) {
        uint32_t first = body->length >= encodings[i].unit ? unit_at(body, 0, encodings[i]) : 0;

        if (first == 0xFEFF || (first > 0 && first < 0x80)) {
            *found = encodings[i];
            return true;
        }
    }
    return false;
}

static bool from_wide(const struct buffer *body, struct wide wide, struct buffer *out)
{
    if (body->length % wide.unit != 0)
        return false;
    for (size_t at = 0; at < body->length; at += wide.unit) {
        uint32_t point = unit_at(body, at, wide);

        if (point >> 10 == 0xD800 >> 10 && at + wide.unit < body->length) {
            uint32_t low = unit_at(body, at += wide.unit, wide);

            if (low >> 10 != 0xDC00 >> 10)
                return false;
            point = 0x10000 + ((point & 0x3FF) << 10 | (low & 0x3FF));
        }
        if (point > 0x10FFFF || (point >= 0xD800 && point <= 0xDFFF))
            return false;
        add_character(out, point);
    }
    return true;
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
        bool whole = from_wide(body, wide, &decoded);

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
    charset_from_windows(body->bytes, body->length, &decoded);
    replace(body, &decoded);
    return true;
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
