/* Hashing for tables whose keys clients choose. The key is drawn anew for each process. */
#ifndef API_BASE_HASH_H
#define API_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* `seed` keeps apart the same bytes in different roles. */
uint64_t hash_bytes(uint64_t seed, const void *bytes, size_t length);

#endif
