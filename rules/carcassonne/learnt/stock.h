/* The tiles that are still to come, as bit sets. A few ANDs give those that fit an open square, or
 * that connect two of its sides. The sets are made once for a search, and only `present` changes.
 */
#ifndef RULES_CARCASSONNE_LEARNT_STOCK_H
#define RULES_CARCASSONNE_LEARNT_STOCK_H

#include "rules/tiles/table.h"

enum { SET_SIZE = 128, CONTACTS = SIDES * LANES };

typedef uint64_t bit_set __attribute__((vector_size(SET_SIZE / 8)));

static inline bit_set set_only(unsigned member)
{
    uint64_t bit = (uint64_t)1 << member % 64;

    return member % SET_SIZE < 64 ? (bit_set){bit, 0} : (bit_set){0, bit};
}

static inline int set_count(bit_set set)
{
    return __builtin_popcountll(set[0]) + __builtin_popcountll(set[1]);
}

#define FOR_EACH_MEMBER(member, set)                                                               \
    for (int word_ = 0, (member); word_ < 2; word_++)                                              \
        for (uint64_t rest_ = (set)[word_];                                                        \
             rest_ && ((member) = 64 * word_ + __builtin_ctzll(rest_), true); rest_ &= rest_ - 1)

/* A contact is one lane of one side, numbered side * LANES + lane. The tiles are unrotated. */
struct stock {
    bit_set shows[SIDES][EDGE_KINDS];
    bit_set links[CONTACTS][CONTACTS]; /* one segment reaches both contacts */
    uint8_t first[MAX_KINDS], copies[MAX_KINDS];
};

/* Of more than SET_SIZE tiles it leaves out copies of the commonest kinds. */
void stock_start(struct stock *, const struct table *);

/* Those of the stock's tiles that are in the bag or in a hand, in a later state of the game. */
bit_set stock_present(const struct stock *, const struct table *);

/* Returns the contact of an unrotated tile that these turns bring to `contact`. */
static inline int contact_unturned(int contact, int turns)
{
    int unturned = contact - LANES * turns;

    return unturned < 0 ? unturned + CONTACTS : unturned;
}

#endif
