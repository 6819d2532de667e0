#include "api/draw/utf8.h"

enum { REPLACEMENT = 0xfffd };

static bool is_showable(char32_t c)
{
    static const char32_t banned[][2] = {
        {0, 0x1f},        {0x7f, 0x9f},     {0x2028, 0x202e},
        {0x2066, 0x2069}, {0xd800, 0xdfff}, {0xfffe, 0xffff},
    };

    for (size_t i = 0; i < sizeof banned / sizeof *banned; i++)
        if (c >= banned[i][0] && c <= banned[i][1])
            return false;
    return c <= 0x10ffff;
}

char32_t utf8_take(const char **string)
{
    unsigned char lead = (unsigned char)*(*string)++;
    int more = (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
    char32_t c = more ? lead & (0x3fU >> more) : lead;

    for (; more; more--) {
        if ((**string & 0xc0) != 0x80)
            return REPLACEMENT;
        c = c << 6 | (*(*string)++ & 0x3f);
    }
    return (lead & 0xc0) != 0x80 && is_showable(c) ? c : REPLACEMENT;
}

void utf8_add(struct buffer *out, char32_t c)
{
    static const unsigned char leads[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (c >= 0x80) + (c >= 0x800) + (c >= 0x10000);
    unsigned char bytes[4];

    for (int i = more; i > 0; i--, c >>= 6)
        bytes[i] = 0x80 | (c & 0x3f);
    bytes[0] = leads[more] | c;
    buffer_add(out, bytes, (size_t)more + 1);
}

int utf8_length(const char *string)
{
    int count = 0;

    for (; *string; count++)
        utf8_take(&string);
    return count;
}
