#include "api/base/base64.h"

#include <sodium.h>
#include <string.h>

static const char *encode(struct arena *arena, const void *bytes, size_t count, int variant)
{
    size_t size = sodium_base64_encoded_len(count, variant);

    return sodium_bin2base64(arena_alloc(arena, size), size, bytes, count, variant);
}

const char *base64(struct arena *arena, const void *bytes, size_t count)
{
    return encode(arena, bytes, count, sodium_base64_VARIANT_ORIGINAL);
}

const char *base64url(struct arena *arena, const void *bytes, size_t count)
{
    return encode(arena, bytes, count, sodium_base64_VARIANT_URLSAFE_NO_PADDING);
}

bool base64_read(const char *text, void *bytes, size_t count)
{
    int variant = strpbrk(text, "+/") ? sodium_base64_VARIANT_ORIGINAL_NO_PADDING
                                      : sodium_base64_VARIANT_URLSAFE_NO_PADDING;
    size_t length;

    return sodium_base642bin(bytes, count, text, strlen(text), "=", &length, NULL, variant) == 0 &&
           length == count;
}
