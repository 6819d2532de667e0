/* The encoding is zigzag, then seven bits a byte with the lowest first, as in Protocol Buffers. */
#include "rules/core/packing.h"

#include <string.h>

enum { MORE = 0x80, BITS = 7 };

static void put(struct packer *out, uint32_t byte)
{
    if (out->length < out->room)
        out->bytes[out->length] = (uint8_t)byte;
    out->length++;
}

void pack_unsigned(struct packer *out, uint32_t bits)
{
    for (; bits >= MORE; bits >>= BITS)
        put(out, bits | MORE);
    put(out, bits);
}

int32_t unpack(struct unpacker *in, int32_t min, int32_t max)
{
    uint64_t bits = 0;

    for (int shift = 0; shift < 32 && in->position < in->length; shift += BITS) {
        uint8_t byte = in->bytes[in->position++];

        bits |= (uint64_t)(byte & ~MORE) << shift;
        if (byte & MORE)
            continue;

        int64_t value = bits & 1 ? -(int64_t)(bits >> 1) - 1 : (int64_t)(bits >> 1);
        if (value >= min && value <= max)
            return (int32_t)value;
        break;
    }
    in->failed = true;
    return min;
}

void pack_bytes(struct packer *out, const uint8_t *bytes, size_t count)
{
    size_t left = out->length < out->room ? out->room - out->length : 0;

    if (count > 0 && left > 0)
        memcpy(out->bytes + out->length, bytes, count < left ? count : left);
    out->length += count;
}

const uint8_t *unpack_bytes(struct unpacker *in, size_t count)
{
    if (count > in->length - in->position) {
        in->failed = true;
        return NULL;
    }
    in->position += count;
    return in->bytes + in->position - count;
}
