#include "api/play/snapshot.h"

struct position {
    const struct ruleset *ruleset;
    const void *state;
};

struct saved_bytes {
    int format;
    struct db_slice bytes;
};

static void write_position(const void *subject, struct packer *out)
{
    const struct position *position = subject;

    pack(out, position->ruleset->snapshot_format);
    position->ruleset->save(position->state, out);
}

struct db_slice snapshot_save(struct arena *arena, const struct ruleset *ruleset, const void *state,
                              size_t guess)
{
    return packed(arena, guess, write_position, &(struct position){ruleset, state});
}

bool snapshot_load(const struct ruleset *ruleset, void *state, struct db_slice snapshot)
{
    if (snapshot.length == 0)
        return true;

    struct unpacker in = unpacker_of(snapshot);
    int format = unpack(&in, 1, ruleset->snapshot_format);

    return !in.failed && ruleset->load(state, format, &in) && unpacked_all(&in);
}

static void write_saved_bytes(const void *subject, struct packer *out)
{
    const struct saved_bytes *saved = subject;

    pack(out, saved->format);
    pack_bytes(out, saved->bytes.bytes, saved->bytes.length);
}

struct db_slice snapshot_join(struct arena *arena, int format, struct db_slice saved)
{
    if (saved.length == 0)
        return (struct db_slice){0};
    return packed(arena, saved.length, write_saved_bytes, &(struct saved_bytes){format, saved});
}

struct db_slice snapshot_split(struct db_slice snapshot, int *format)
{
    struct unpacker in = unpacker_of(snapshot);

    *format = unpack_count(&in);
    return (struct db_slice){in.bytes + in.position, in.length - in.position};
}
