/* What the dice of one throw are worth. */
#ifndef RULES_ZILCH_SCORING_H
#define RULES_ZILCH_SCORING_H

#include <stdbool.h>
#include <stdint.h>

enum { ZILCH_DICE = 6, ZILCH_FACES = 6, ALL_DICE = (1 << ZILCH_DICE) - 1 };

/* A bit for each die. Dice 0 and 1 are red, 2 and 3 white, 4 and 5 blue. */
typedef unsigned die_set;

static inline bool die_in(die_set dice, int die)
{
    return dice >> die & 1;
}

static inline int dice_count(die_set dice)
{
    return __builtin_popcount(dice);
}

/* The best reading of `kept`, or 0 unless every one of them scores. `faces` are from 1 to 6.
 * Without `sets_of_ones`, 1s only ever count singly. */
int zilch_worth(const uint8_t *faces, die_set kept, bool sets_of_ones);

/* Whether anything can be kept from the dice that were thrown. */
bool zilch_anything_scores(const uint8_t *faces, die_set thrown);

/* The dice of `kept` that are neither a 1, a 5 nor one of three or more of a kind. */
die_set zilch_idle_dice(const uint8_t *faces, die_set kept);

#endif
