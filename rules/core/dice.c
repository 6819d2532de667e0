#include "rules/core/dice.h"

uint64_t dice_make_fair(struct dice *dice, uint32_t sides, uint64_t product)
{
    while ((uint32_t)product < -sides % sides)
        product = (uint64_t)dice_word(dice) * sides;
    return product;
}

void dice_shuffle(struct dice *dice, uint8_t *items, size_t count)
{
    for (size_t left = count; left > 1; left--) {
        size_t pick = dice_roll(dice, (uint32_t)left);
        uint8_t item = items[pick];

        items[pick] = items[left - 1];
        items[left - 1] = item;
    }
}
