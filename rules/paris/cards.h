/* The ordinary pack of 52, numbered by rank and then by suit, and sets of its cards. */
#ifndef RULES_PARIS_CARDS_H
#define RULES_PARIS_CARDS_H

#include "rules/core/dice.h"
#include "rules/core/field.h"

enum { SUITS = 4, RANKS = 13, CARDS = SUITS * RANKS, NO_CARD = -1 };

typedef uint64_t card_set;

#define WHOLE_PACK ((card_set)0xfffffffffffff)
#define SPADES_AND_HEARTS ((card_set)0x3333333333333)

/* From "AS" to "KC". */
extern const struct choice card_names[];

static inline card_set card_only(int card)
{
    return (card_set)1 << card;
}

static inline bool card_in(card_set cards, int card)
{
    return cards >> card & 1;
}

static inline int cards_count(card_set cards)
{
    return __builtin_popcountll(cards);
}

static inline int lowest_card(card_set cards)
{
    return __builtin_ctzll(cards);
}

static inline card_set without_lowest(card_set cards)
{
    return cards & (cards - 1);
}

/* From 1 for an ace to 13 for a king. */
static inline int card_rank(int card)
{
    return 1 + card / SUITS;
}

const char *card_rank_name(int card);         /* "10" */
const char *card_suit_name(int card);         /* "hearts" */
void card_add_words(struct text *, int card); /* "the 10 of hearts" */
void cards_write(struct writer *, const char *key, card_set);

/* Takes any one card from a set that is not empty. */
int cards_take(card_set *, struct dice *);

#endif
