#include "rules/core/dice.h"

void dice_shuffle(struct dice *dice, uint8_t *items, size_t count)
{
    for (size_t left = count; left > 1; left--) {
        size_t pick = dice_roll(dice, (uint32_t)left);
        uint8_t item = items[pick];

        items[pick] = items[left - 1];
        items[left - 1] = item;
    }
}
