#include "api/http/form.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/utf8.h"

/* As in a browser, a % that two hexadecimal digits do not follow stands for itself. */
static const char *decode(struct arena *arena, const char *text, size_t length)
{
    char *decoded = arena_alloc(arena, length + 1);
    size_t count = 0;

    for (size_t i = 0; i < length; i++) {
        if (text[i] == '%' && i + 2 < length && isxdigit((unsigned char)text[i + 1]) &&
            isxdigit((unsigned char)text[i + 2])) {
            decoded[count++] = (char)strtol((char[]){text[i + 1], text[i + 2], '\0'}, NULL, 16);
            i += 2;
        } else {
            decoded[count++] = (char)(text[i] == '+' ? ' ' : text[i]);
        }
    }
    return strlen(decoded) == count && utf8_valid_length(decoded, count) == count ? decoded : NULL;
}

bool form_field(struct arena *arena, const char *body, const char *name, const char **value)
{
    size_t name_length = strlen(name);

    *value = NULL;
    for (const char *pair = body; *pair; pair += strspn(pair, "&\r\n")) {
        size_t length = strcspn(pair, "&\r\n");

        if (length > name_length + 1 && strncmp(pair, name, name_length) == 0 &&
            pair[name_length] == '=') {
            if (*value)
                return false;
            *value = decode(arena, pair + name_length + 1, length - name_length - 1);
            if (!*value)
                return false;
        }
        pair += length;
    }
    return true;
}

const char *form_encode(struct arena *arena, const char *text)
{
    size_t size = 3 * strlen(text) + 1;
    char *encoded = arena_alloc(arena, size);
    struct text out = text_in(encoded, size);

    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at < 0x80 && (isalnum(*at) || strchr("-._~", *at)))
            text_add(&out, "%c", *at);
        else
            text_add(&out, "%%%02X", *at);
    }
    return encoded;
}
