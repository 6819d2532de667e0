#include "api/play/luck.h"

#include <sodium.h>

enum { WORD_SIZE = 4, BLOCK_WORDS = LUCK_BLOCK_SIZE / WORD_SIZE };

static uint32_t word_at(void *source, uint64_t position)
{
    static const uint8_t zeros[LUCK_BLOCK_SIZE], nonce[crypto_stream_chacha20_NONCEBYTES];
    struct luck *luck = source;

    if (luck->block_number != position / BLOCK_WORDS) {
        luck->block_number = position / BLOCK_WORDS;
        crypto_stream_chacha20_xor_ic(luck->block, zeros, sizeof zeros, nonce, luck->block_number,
                                      luck->secret);
    }

    const uint8_t *bytes = luck->block + position % BLOCK_WORDS * WORD_SIZE;

    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

struct dice *luck_open(struct luck *luck, const uint8_t secret[SECRET_SIZE], uint64_t position)
{
    *luck = (struct luck){
        .dice = {position, word_at, luck}, .secret = secret, .block_number = UINT64_MAX};
    return &luck->dice;
}

void luck_commitment(const uint8_t secret[SECRET_SIZE], uint8_t commitment[COMMITMENT_SIZE])
{
    crypto_hash_sha256(commitment, secret, SECRET_SIZE);
}
