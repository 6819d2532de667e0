#include "rules/tiles/estimate.h"

#include "rules/tiles/hands.h"

float turns_left(const struct table *table, unsigned piles)
{
    return (float)table_tiles_to_come(table, piles) / (float)table->seats;
}

float chance_to_complete(int open, float turns)
{
    float wait = 2.2F * (float)open; /* turns in which it is an even bet */

    return open == 0 ? 1 : turns * turns / (turns * turns + wait * wait) / (1 + 0.1F * (float)open);
}

float worth_in_hand(int figures, float scarce, float turns)
{
    float worth = 0;

    /* Each further figure is needed less, and later. */
    for (int held = 1; held <= figures; held++) {
        worth += scarce * turns / (turns + 3 * (float)held);
        scarce *= 0.7F;
    }
    return worth;
}

bool estimate_start(const struct table *table, float *scores)
{
    for (int seat = 0; seat < table->seats; seat++)
        scores[seat] = (float)table->scores[seat];
    return table->actor != NOBODY;
}

void estimate_add(float *scores, seat_set seats, float points)
{
    for (; seats; seats &= seats - 1)
        scores[__builtin_ctz(seats)] += points;
}
