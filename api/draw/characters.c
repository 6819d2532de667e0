#include "api/draw/characters.h"

#include <string.h>

#include "api/base/utf8.h"

enum { REPLACEMENT = 0xfffd, LONGEST_CHARACTER = 4 };

static bool is_showable(char32_t c)
{
    static const char32_t banned[][2] = {
        {0, 0x1f}, {0x7f, 0x9f}, {0x2028, 0x202e}, {0x2066, 0x2069}, {0xfffe, 0xffff},
    };

    for (size_t i = 0; i < sizeof banned / sizeof *banned; i++)
        if (c >= banned[i][0] && c <= banned[i][1])
            return false;
    return true;
}

char32_t character_take(const char **string)
{
    const unsigned char *bytes = (const unsigned char *)*string;
    size_t size = utf8_size(*string, strnlen(*string, LONGEST_CHARACTER));
    char32_t c = size > 1 ? bytes[0] & (0x7fU >> size) : bytes[0];

    for (size_t i = 1; i < size; i++)
        c = c << 6 | (bytes[i] & 0x3fU);
    *string += size ? size : 1;
    return size && is_showable(c) ? c : REPLACEMENT;
}

void character_add(struct buffer *out, char32_t c)
{
    char bytes[LONGEST_CHARACTER];

    buffer_add(out, bytes, utf8_encode(c, bytes));
}

int character_count(const char *string)
{
    int count = 0;

    for (; *string; count++)
        character_take(&string);
    return count;
}
