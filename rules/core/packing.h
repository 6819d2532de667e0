/* Portable bytes for stored games: signed integers of varying length, small ones in one byte. */
#ifndef RULES_CORE_PACKING_H
#define RULES_CORE_PACKING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* `length` counts on past `room`, so a caller learns how much room it needs. */
struct packer {
    uint8_t *bytes;
    size_t room, length;
};

struct unpacker {
    const uint8_t *bytes;
    size_t length, position;
    bool failed;
};

void pack_unsigned(struct packer *, uint32_t bits);

/* Inline, since the Check library has a global function of this name. */
static inline void pack(struct packer *out, int32_t value)
{
    pack_unsigned(out, value < 0 ? ~((uint32_t)value << 1) : (uint32_t)value << 1);
}

/* The next value. If it is missing or out of range, sets `failed` and returns `min`, so that a
 * reader may carry on safely and look at `failed` once. */
int32_t unpack(struct unpacker *, int32_t min, int32_t max);

/* Bytes as they are. unpack_bytes() points into its input, or fails and gives NULL. */
void pack_bytes(struct packer *, const uint8_t *bytes, size_t count);
const uint8_t *unpack_bytes(struct unpacker *, size_t count);

#endif
