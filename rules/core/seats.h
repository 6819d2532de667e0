/* Seats, and sets of them. */
#ifndef RULES_CORE_SEATS_H
#define RULES_CORE_SEATS_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_SEATS = 20 };

/* Who acts when no seat does. NOBODY also owns what belongs to no seat. */
enum { CHANCE = -1, NOBODY = -2 };

typedef uint32_t seat_set;

#define NO_SEATS ((seat_set)0)
#define ALL_SEATS (~(seat_set)0)

static inline seat_set seat_only(int seat)
{
    return (seat_set)1 << seat;
}

static inline bool seat_in(seat_set seats, int seat)
{
    return seats >> seat & 1;
}

static inline int seat_after(int seat, int seats)
{
    return seat + 1 == seats ? 0 : seat + 1;
}

#endif
