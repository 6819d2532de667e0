#include "api/base/hash.h"

#include <pthread.h>
#include <sodium.h>

static uint64_t process_key[2];

_Static_assert(sizeof process_key == crypto_shorthash_KEYBYTES, "SipHash takes a 128-bit key");

static void draw_key(void)
{
    randombytes_buf(process_key, sizeof process_key);
}

uint64_t hash_bytes(uint64_t seed, const void *bytes, size_t length)
{
    static pthread_once_t drawn = PTHREAD_ONCE_INIT;

    pthread_once(&drawn, draw_key);

    const uint64_t key[2] = {process_key[0] ^ seed, process_key[1]};
    uint64_t hash;

    crypto_shorthash((unsigned char *)&hash, bytes, length, (const unsigned char *)key);
    return hash;
}
