/* Hashing for tables whose keys clients choose. The key is drawn anew for each process. */
#ifndef API_BASE_HASH_H
#define API_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* With another `seed` the same bytes get another hash, so one hash can seed the next. */
uint64_t hash_bytes(uint64_t seed, const void *bytes, size_t length);

#endif
