#include "api/base/utf8.h"

#include <string.h>

#include <stdbool.h>

static bool continues(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

size_t utf8_size(const char *bytes, size_t length)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};

    if (length == 0)
        return 0;

    unsigned char first = (unsigned char)bytes[0];

    if (first < 0x80)
        return 1;

    size_t size = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : 2;
    uint32_t point = first & (0x7FU >> size);

    if (first < 0xC0 || first > 0xF4 || size > length)
        return 0;
    for (size_t i = 1; i < size; i++) {
        if (!continues(bytes[i]))
            return 0;
        point = point << 6 | ((unsigned char)bytes[i] & 0x3F);
    }
    if (point < least[size] || point > 0x10FFFF || (point >= 0xD800 && point <= 0xDFFF))
        return 0;
    return size;
}

size_t utf8_valid_length(const char *bytes, size_t length)
{
    size_t valid = 0;

    while (valid < length) {
        size_t size = utf8_size(bytes + valid, length - valid);

        if (size == 0)
            break;
        valid += size;
    }
    return valid;
}

size_t utf8_count(const char *string)
{
    size_t count = 0;

    for (; *string; string++)
        count += !continues(*string);
    return count;
}

/* The size of the white space character that starts a string, or 0. */
static size_t space_size(const char *string)
{
    static const char *const spaces[] = {" ",      "\t",     "\r",     "\n",    "\u00A0",
                                         "\u200B", "\u202F", "\u3000", "\uFEFF"};

    for (size_t i = 0; i < sizeof spaces / sizeof *spaces; i++)
        if (strncmp(string, spaces[i], strlen(spaces[i])) == 0)
            return strlen(spaces[i]);
    return 0;
}

const char *utf8_trim(const char *string, size_t *length)
{
    while (space_size(string))
        string += space_size(string);
    *length = 0;
    for (size_t at = 0; string[at];) {
        size_t space = space_size(string + at);

        at += space ? space : 1;
        if (!space)
            *length = at;
    }
    return string;
}

size_t utf8_encode(uint32_t point, char *out)
{
    static const unsigned char lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t size = point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;

    for (size_t i = size - 1; i > 0; i--, point >>= 6)
        out[i] = (char)(0x80 | (point & 0x3F));
    out[0] = (char)(lead[size] | point);
    return size;
}
