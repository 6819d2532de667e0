#include "rules/paris/cards.h"

#define IN_ALL_SUITS(rank)                                                                         \
    {.name = rank "S"}, {.name = rank "H"}, {.name = rank "D"},                                    \
    {                                                                                              \
        .name = rank "C"                                                                           \
    }

const struct choice card_names[] = {IN_ALL_SUITS("A"), IN_ALL_SUITS("2"),
                                    IN_ALL_SUITS("3"), IN_ALL_SUITS("4"),
                                    IN_ALL_SUITS("5"), IN_ALL_SUITS("6"),
                                    IN_ALL_SUITS("7"), IN_ALL_SUITS("8"),
                                    IN_ALL_SUITS("9"), IN_ALL_SUITS("10"),
                                    IN_ALL_SUITS("J"), IN_ALL_SUITS("Q"),
                                    IN_ALL_SUITS("K"), {0}};

const char *card_rank_name(int card)
{
    static const char *const names[RANKS] = {"A", "2", "3",  "4", "5", "6", "7",
                                             "8", "9", "10", "J", "Q", "K"};

    return names[card / SUITS];
}

const char *card_suit_name(int card)
{
    static const char *const names[SUITS] = {"spades", "hearts", "diamonds", "clubs"};

    return names[card % SUITS];
}

void card_add_words(struct text *text, int card)
{
    static const char *const words[RANKS + 1] = {[1] = "ace", [11] = "jack", "queen", "king"};
    const char *word = words[card_rank(card)];

    text_add(text, "the %s of %s", word ? word : card_rank_name(card), card_suit_name(card));
}

void cards_write(struct writer *out, const char *key, card_set cards)
{
    open_list(out, key);
    for (; cards; cards = without_lowest(cards))
        write_string(out, NULL, card_names[lowest_card(cards)].name);
    close_list(out);
}

int cards_take(card_set *cards, struct dice *dice)
{
    card_set rest = *cards;

    for (uint32_t skip = dice_roll(dice, (uint32_t)cards_count(rest)); skip; skip--)
        rest = without_lowest(rest);
    *cards &= ~card_only(lowest_card(rest));
    return lowest_card(rest);
}
