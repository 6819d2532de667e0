#include "rules/tiles/joins.h"

static void add_join(struct joins *joins, const int features[2], float chance)
{
    bool swapped = features[0] > features[1];
    int low = features[swapped], high = features[!swapped], index = 0;

    while (index < joins->count &&
           (joins->pairs[index].low != low || joins->pairs[index].high != high))
        index++;
    if (index == MAX_JOINS)
        return;
    if (index == joins->count)
        joins->pairs[joins->count++] = (struct join){low, high, 0};
    joins->pairs[index].chance += (1 - joins->pairs[index].chance) * chance;
}

void joins_find(struct joins *joins, const struct bag_index *bag_index, join_chance *chance,
                const void *context)
{
    const struct board *board = bag_index->board;
    struct meeting meetings[MAX_MEETINGS];

    joins->count = 0;
    for (int place = next_shared_place(board, 0); place != NOT_OPEN;
         place = next_shared_place(board, place + 1)) {
        for (int i = place_meetings(board, place, meetings) - 1; i >= 0; i--) {
            struct candidates tiles = bag_index_joiners(bag_index, &meetings[i]);

            if (tiles.closing > 0)
                add_join(joins, meetings[i].features,
                         chance(context, meetings[i].features[0], tiles));
        }
    }
}
