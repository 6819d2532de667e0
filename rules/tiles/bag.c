#include "rules/tiles/bag.h"

void bag_count_kinds(const struct bag *bag, unsigned piles, int counts[MAX_KINDS])
{
    memset(counts, 0, MAX_KINDS * sizeof *counts);
    for (int pile = 0; pile < MAX_PILES; pile++)
        for (int i = 0; piles >> pile & 1 && i < bag->piles[pile].count; i++)
            counts[pile_kinds(bag, pile)[i]]++;
}

/* Each pile is its size and then, unless it is stacked, pairs of a kind and how many. */
void bag_save(const struct bag *bag, struct packer *out)
{
    for (int index = 0; index < MAX_PILES; index++) {
        const struct pile *pile = &bag->piles[index];
        const uint8_t *kinds = pile_kinds(bag, index);

        pack(out, pile->count);
        for (int start = 0, end = 0; !pile->stacked && start < pile->count; start = end) {
            while (end < pile->count && kinds[end] == kinds[start])
                end++;
            pack(out, kinds[start]);
            pack(out, end - start);
        }
    }
}

/* Keeps what was saved, which must be a part of the full pile. */
static void load_sorted(uint8_t *kinds, int full, int count, struct unpacker *in)
{
    for (int kept = 0, next = 0; kept < count && !in->failed;) {
        int kind = unpack(in, 0, MAX_KINDS - 1);
        int copies = unpack(in, 1, count - kept);

        while (next < full && kinds[next] < kind)
            next++;
        if (next + copies > full || kinds[next + copies - 1] != kind) {
            in->failed = true;
            return;
        }
        memset(kinds + kept, kind, (size_t)copies);
        kept += copies;
        next += copies;
    }
}

void bag_load(struct bag *bag, struct unpacker *in)
{
    for (int index = 0; index < MAX_PILES; index++) {
        struct pile *pile = &bag->piles[index];
        int count = unpack(in, 0, pile->count);

        if (!pile->stacked)
            load_sorted(pile_kinds(bag, index), pile->count, count, in);
        pile->count = count;
    }
}
