#include "api/base/base64.h"

#include <sodium.h>

const char *base64(struct arena *arena, const void *bytes, size_t count)
{
    size_t size = sodium_base64_encoded_len(count, sodium_base64_VARIANT_ORIGINAL);

    return sodium_bin2base64(arena_alloc(arena, size), size, bytes, count,
                             sodium_base64_VARIANT_ORIGINAL);
}
