/* The hash table of squares, and the bit sets of the open ones. Only board.c includes this, and it
 * is a header so that the compiler can inline it there. */
#ifndef RULES_TILES_SQUARES_H
#define RULES_TILES_SQUARES_H

#include "rules/tiles/board.h"
#include "rules/tiles/compiler.h"

enum { NO_PLACE = 0xffff };

/* Opposite ways `around` differ in this bit. */
static inline int opposite(int way)
{
    return way ^ 2;
}

static inline uint32_t key_toward(uint32_t key, int way)
{
    static const int32_t steps[AROUND] = {-0x10000, 1,       0x10000, -1,
                                          -0xffff,  0x10001, 0xffff,  -0x10001};
    return key + (uint32_t)steps[way];
}

/* The entry of this key, or the unused one where it belongs. The factor's halves are the steps of
 * the R2 sequence, which spreads any patch of squares evenly. */
static ALWAYS_INLINE struct square *probe(const struct board *board, uint32_t key)
{
    struct square *squares = board_squares(board);
    struct square *square = &squares[(uint64_t)(key * 0xc13f91e1U) * board->square_room >> 32];

    while (square->key != key && __builtin_expect(square->key != 0, false))
        square = (square == squares ? squares + board->square_room : square) - 1;
    return square;
}

static inline struct square *claim_square(struct board *board, uint32_t key)
{
    struct square *square = probe(board, key);

    square->key = key;
    return square;
}

static inline struct frontier *frontier_of(const struct board *board, size_t place)
{
    return &board_frontier(board)[place / 64];
}

static inline uint64_t bit_of(size_t place)
{
    return (uint64_t)1 << place % 64;
}

static ALWAYS_INLINE size_t open_place(struct board *board, struct square *square, uint32_t key)
{
    union place *places = board_places(board);
    size_t place = (unsigned)board->free_place;

    if (place == NO_PLACE)
        place = (unsigned)board->place_count++;
    else
        board->free_place = (int)places[place].next_free;
    places[place].key = square->key = key;
    square->index = (uint16_t)place;
    square->use = SQUARE_OPEN;
    frontier_of(board, place)->open |= bit_of(place);
    return place;
}

static ALWAYS_INLINE void close_place(struct board *board, size_t place)
{
    struct frontier *frontier = frontier_of(board, place);

    frontier->open &= ~bit_of(place);
#pragma GCC unroll 4
    for (int side = 0; side < SIDES; side++)
        for (int edge = 0; edge < EDGE_KINDS; edge++)
            frontier->refuses[side][edge] &= ~bit_of(place);
    board_places(board)[place].next_free = (uint32_t)board->free_place;
    board->free_place = (int)place;
}

/* Records that a tile now shows a place this kind of edge on `side`. The place then refuses every
 * other kind there. */
static ALWAYS_INLINE void face_place(struct board *board, size_t place, int side, size_t edge)
{
    uint64_t *refuses = frontier_of(board, place)->refuses[side];

    for (int other = 0; other < EDGE_KINDS; other++)
        refuses[other] |= bit_of(place);
    refuses[edge] ^= bit_of(place);
}

#endif
