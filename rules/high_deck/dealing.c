/* Dealing the pack, and dealing anew the hands that some viewers have not seen. */
#include <string.h>

#include "rules/high_deck/game.h"

/* Moves any one card of those from `first` on, among the next `choices`, into a hand. */
static void deal_card(struct card_pile *pack, int first, int choices, struct card_pile *hand,
                      struct dice *dice)
{
    int card = first;

    for (int skip = (int)dice_roll(dice, (uint32_t)choices); skip >= pack->of[card]; card++)
        skip -= pack->of[card];
    pack->of[card]--;
    hand->of[card]++;
}

static void deal_any(struct card_pile *pack, int count, struct card_pile *hand, struct dice *dice)
{
    for (; count > 0; count--)
        deal_card(pack, 0, pile_size(pack), hand, dice);
}

static void deal_from(struct card_pile *pack, int hierarchy, int count, struct card_pile *hand,
                      struct dice *dice)
{
    for (; count > 0; count--)
        deal_card(pack, hierarchy * HIERARCHY_RANKS, pile_count_of(pack, hierarchy), hand, dice);
}

void high_deck_chance(void *state, struct dice *dice, struct events *events)
{
    struct high_deck *game = state;
    struct card_pile pack;

    memset(pack.of, COPIES, sizeof pack.of);
    memset(game->lacks, false, sizeof game->lacks);
    for (int hand = 0; hand < HANDS; hand++)
        deal_any(&pack, HAND_SIZE, &game->held[hand], dice);
    game->to_play = game->deal % game->seats;
    game->phase = HIGH_DECK_PLAYING;
    if (events)
        high_deck_tell_deal(game, events);
}

bool high_deck_reveals(const void *state, move_t move)
{
    const struct high_deck *game = state;

    (void)move;
    return game->seats < HANDS && high_deck_awaits_first_lead(game);
}

void high_deck_redeal(void *state, seat_set viewers, struct dice *dice)
{
    struct high_deck *game = state;
    struct card_pile pack = {0};
    int sizes[HANDS] = {0};

    for (int hand = 0; hand < HANDS; hand++) {
        if (high_deck_may_see(game, viewers, hand))
            continue;
        sizes[hand] = pile_size(&game->held[hand]);
        for (int card = 0; card < HIGH_CARDS; card++)
            pack.of[card] += game->held[hand].of[card];
        game->held[hand] = (struct card_pile){0};
    }
    /* A hand that is known to lack one hierarchy is served first, from the other. */
    for (int hand = 0; hand < HANDS; hand++)
        if (game->lacks[hand][MAJOR] || game->lacks[hand][MINOR]) {
            deal_from(&pack, game->lacks[hand][MAJOR] ? MINOR : MAJOR, sizes[hand],
                      &game->held[hand], dice);
            sizes[hand] = 0;
        }
    for (int hand = 0; hand < HANDS; hand++)
        deal_any(&pack, sizes[hand], &game->held[hand], dice);
}
