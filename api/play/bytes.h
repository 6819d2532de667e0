/* What stored games need beyond the rules' packing: wide numbers, strings and runs of bytes. What
 * is unpacked points into its input. */
#ifndef API_PLAY_BYTES_H
#define API_PLAY_BYTES_H

#include "api/base/arena.h"
#include "db/value.h"
#include "rules/core/packing.h"

/* What `write` makes of `subject`. It runs once if `guess` is near the length, and else twice. */
struct db_slice packed(struct arena *, size_t guess, void (*write)(const void *, struct packer *),
                       const void *subject);

struct unpacker unpacker_of(struct db_slice);
bool unpacked_all(const struct unpacker *);

bool unpack_flag(struct unpacker *);
int unpack_count(struct unpacker *); /* any number from 0 up */

void pack_wide(struct packer *, int64_t);
int64_t unpack_wide(struct unpacker *);

void pack_slice(struct packer *, struct db_slice);
struct db_slice unpack_slice(struct unpacker *);

/* The string may be NULL. */
void pack_string(struct packer *, const char *);
const char *unpack_string(struct unpacker *);

struct db_slice slice_copy(struct arena *, struct db_slice);

#endif
