#include "api/play/bytes.h"

#include <string.h>

enum { SPARE_BYTES = 256 };

struct db_slice packed(struct arena *arena, size_t guess,
                       void (*write)(const void *, struct packer *), const void *subject)
{
    for (size_t room = guess + SPARE_BYTES;;) {
        struct packer out = {arena_alloc(arena, room), room, 0};

        write(subject, &out);
        if (out.length <= room)
            return (struct db_slice){out.bytes, out.length};
        room = out.length;
    }
}

struct unpacker unpacker_of(struct db_slice slice)
{
    return (struct unpacker){.bytes = slice.bytes, .length = slice.length};
}

bool unpacked_all(const struct unpacker *in)
{
    return !in->failed && in->position == in->length;
}

bool unpack_flag(struct unpacker *in)
{
    return unpack(in, 0, 1);
}

int unpack_count(struct unpacker *in)
{
    return unpack(in, 0, INT32_MAX);
}

void pack_wide(struct packer *out, int64_t value)
{
    pack(out, (int32_t)(value >> 32));
    pack(out, (int32_t)value);
}

int64_t unpack_wide(struct unpacker *in)
{
    uint64_t high = (uint32_t)unpack(in, INT32_MIN, INT32_MAX);
    uint64_t low = (uint32_t)unpack(in, INT32_MIN, INT32_MAX);

    return (int64_t)(high << 32 | low);
}

void pack_slice(struct packer *out, struct db_slice slice)
{
    pack(out, (int32_t)slice.length);
    pack_bytes(out, slice.bytes, slice.length);
}

struct db_slice unpack_slice(struct unpacker *in)
{
    size_t length = (size_t)unpack(in, 0, INT32_MAX);
    const uint8_t *bytes = length ? unpack_bytes(in, length) : NULL;

    return (struct db_slice){bytes, bytes ? length : 0};
}

void pack_string(struct packer *out, const char *string)
{
    pack_slice(out, (struct db_slice){string, string ? strlen(string) + 1 : 0});
}

const char *unpack_string(struct unpacker *in)
{
    struct db_slice slice = unpack_slice(in);
    const char *string = slice.bytes;

    in->failed |= string && string[slice.length - 1] != '\0';
    return in->failed ? NULL : string;
}

struct db_slice slice_copy(struct arena *arena, struct db_slice slice)
{
    return (struct db_slice){slice.length ? arena_copy(arena, slice.bytes, slice.length) : NULL,
                             slice.length};
}
