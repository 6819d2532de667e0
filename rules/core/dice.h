/* The source of all luck, which is a numbered stream of random words. */
#ifndef RULES_CORE_DICE_H
#define RULES_CORE_DICE_H

#include <stddef.h>
#include <stdint.h>

/* With `word` set, the stream is the caller's and `position` counts the words used. Without, it is
 * a fast generator for bots and tests, and `position` is its seed. */
struct dice {
    uint64_t position;
    uint32_t (*word)(void *source, uint64_t position);
    void *source;
};

static inline struct dice dice_seeded(uint64_t seed)
{
    return (struct dice){.position = seed * 0xd1342543de82ef95U};
}

static inline uint32_t dice_word(struct dice *dice)
{
    if (__builtin_expect(dice->word != NULL, 0))
        return dice->word(dice->source, dice->position++);

    /* SplitMix64 */
    uint64_t mix = dice->position += 0x9e3779b97f4a7c15U;
    mix = (mix ^ mix >> 30) * 0xbf58476d1ce4e5b9U;
    mix = (mix ^ mix >> 27) * 0x94d049bb133111ebU;
    return (uint32_t)(mix >> 32);
}

/* For dice_roll(): throws again for as long as this product of a word and `sides` is unfair. */
__attribute__((cold)) uint64_t dice_make_fair(struct dice *, uint32_t sides, uint64_t product);

/* A number from 0 to sides - 1, exactly uniform: Lemire's multiply-and-reject method. */
static inline uint32_t dice_roll(struct dice *dice, uint32_t sides)
{
    uint64_t product = (uint64_t)dice_word(dice) * sides;

    if ((uint32_t)product < sides)
        product = dice_make_fair(dice, sides, product);
    return (uint32_t)(product >> 32);
}

void dice_shuffle(struct dice *, uint8_t *items, size_t count);

#endif
