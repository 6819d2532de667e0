#include "rules/tiles/bag.h"

void bag_count_kinds(const struct bag *bag, unsigned piles, int counts[MAX_KINDS])
{
    memset(counts, 0, MAX_KINDS * sizeof *counts);
    for (int pile = 0; pile < MAX_PILES; pile++)
        for (int i = 0; piles >> pile & 1 && i < bag->piles[pile].count; i++)
            counts[pile_kinds(bag, pile)[i]]++;
}

void pile_put(struct bag *bag, int pile, int kind, int copies)
{
    uint8_t *kinds = pile_kinds(bag, pile);
    int count = bag->piles[pile].count, at = count;

    while (at > 0 && kinds[at - 1] > kind)
        at--;
    memmove(kinds + at + copies, kinds + at, (size_t)(count - at));
    memset(kinds + at, kind, (size_t)copies);
    bag->piles[pile].count += copies;
}
