/* The tiles that are yet to be drawn, in piles that a game may open one by one. */
#ifndef RULES_TILES_BAG_H
#define RULES_TILES_BAG_H

#include <stdbool.h>
#include <string.h>

#include "rules/core/dice.h"
#include "rules/tiles/compiler.h"
#include "rules/tiles/space.h"

enum { MAX_PILES = 12, ALL_PILES = (1 << MAX_PILES) - 1, MAX_KINDS = 256, NO_KIND = -1 };

/* Every game has the main pile, and numbers any others from 1. Piles that are drawn from together
 * are counted off in the order of their numbers, so a game's luck depends on that order. */
enum { MAIN_PILE = 0, ONLY_MAIN_PILE = 1 << MAIN_PILE };

/* A pile is kept sorted, so that luck depends only on what is left in it. A stacked one is in the
 * order of a deck instead, with its top last. */
struct pile {
    uint32_t kinds; /* distance from the bag */
    int count, room;
    bool stacked;
};

struct bag {
    struct pile piles[MAX_PILES];
};

static inline uint8_t *pile_kinds(const struct bag *bag, int pile)
{
    return space_at(bag, bag->piles[pile].kinds);
}

/* `piles` has a bit for each pile that counts. */
static inline int bag_count(const struct bag *bag, unsigned piles)
{
    int count = 0;

    for (; piles; piles &= piles - 1)
        count += bag->piles[__builtin_ctz(piles)].count;
    return count;
}

/* Takes a tile out of a pile, and gives its kind: the top one if it is stacked, or else any. */
static inline int pile_take(struct bag *bag, int pile, size_t pick)
{
    uint8_t *kinds = pile_kinds(bag, pile);
    size_t left = (unsigned)--bag->piles[pile].count;

    if (bag->piles[pile].stacked)
        return kinds[left];

    int kind = kinds[pick];
    memmove(kinds + pick, kinds + pick + 1, left - pick);
    return kind;
}

/* Draws from some piles as if they were one, and gives the kind, or NO_KIND if they are empty. */
static ALWAYS_INLINE int bag_draw(struct bag *bag, unsigned piles, struct dice *dice)
{
    int pile = __builtin_ctz(piles);
    int count = bag->piles[pile].count + bag_count(bag, piles & (piles - 1));

    if (count == 0)
        return NO_KIND;

    int pick = (int)dice_roll(dice, (uint32_t)count);
    while (pick >= bag->piles[pile].count) {
        pick -= bag->piles[pile].count;
        piles &= piles - 1;
        pile = __builtin_ctz(piles);
    }
    return pile_take(bag, pile, (unsigned)pick);
}

void bag_count_kinds(const struct bag *, unsigned piles, int counts[MAX_KINDS]);

/* Puts tiles into a sorted pile that has room for them. */
void pile_put(struct bag *, int pile, int kind, int copies);

#endif
