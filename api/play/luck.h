/* All of a game's luck comes from its secret: the ChaCha20 stream of that key with a nonce of
 * zeros, read as little-endian words of 32 bits. */
#ifndef API_PLAY_LUCK_H
#define API_PLAY_LUCK_H

#include "api/play/terms.h"

enum { COMMITMENT_SIZE = 32, LUCK_BLOCK_SIZE = 64 };

struct luck {
    struct dice dice;
    const uint8_t *secret;
    uint64_t block_number;
    uint8_t block[LUCK_BLOCK_SIZE];
};

/* Gives dice that go on from the word at `position`. */
struct dice *luck_open(struct luck *, const uint8_t secret[SECRET_SIZE], uint64_t position);

/* The SHA-256 of the secret's bytes. */
void luck_commitment(const uint8_t secret[SECRET_SIZE], uint8_t commitment[COMMITMENT_SIZE]);

#endif
