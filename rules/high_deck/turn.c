/* Playing a card, and the end of a trick and of a deal. */
#include "rules/high_deck/game.h"

int high_deck_to_act(const void *state)
{
    const struct high_deck *game = state;

    if (game->phase == HIGH_DECK_PLAYING)
        return high_deck_seat_of(game, game->to_play);
    return game->phase == HIGH_DECK_DEALING ? CHANCE : NOBODY;
}

static bool follows_if_it_can(const struct high_deck *game, int card)
{
    int led = hierarchy_of(game->trick.cards[0]);

    return !game->trick.count || hierarchy_of(card) == led ||
           !pile_count_of(&game->held[game->to_play], led);
}

size_t high_deck_moves(const void *state, move_t *out, size_t room)
{
    const struct high_deck *game = state;
    struct move_list list = {.moves = out, .room = room};

    for (int card = 0; card < HIGH_CARDS; card++)
        if (game->held[game->to_play].of[card] && follows_if_it_can(game, card))
            move_list_add(&list, move_make(0, card, 0, 0, 0));
    return list.count;
}

bool high_deck_check(const void *state, move_t *move, struct refusal *why)
{
    const struct high_deck *game = state;
    const char *hand = high_deck_is_dummy(game, game->to_play) ? "The dummy" : "Your hand";
    int card = move_field(*move, 0);

    if (!game->held[game->to_play].of[card])
        return refuse_field(why, "card", "card_not_held", "%s is to play, and holds no %s.", hand,
                            high_card_names[card].name);
    return follows_if_it_can(game, card) ||
           refuse_field(why, "card", "must_follow",
                        "%s holds a card of the %s hierarchy, which was led. Play one of those.",
                        hand, hierarchy_names[hierarchy_of(game->trick.cards[0])]);
}

static void end_deal(struct high_deck *game, struct events *events)
{
    struct tally tally;

    for (int team = 0; team < TEAMS; team++)
        game->totals[game->deal][team] = (int16_t)winnings_tally(&game->won[team], 1, &tally);
    if (events)
        high_deck_tell_result(game, events);
    if (game->deal + 1 == game->deals) {
        game->phase = HIGH_DECK_OVER;
        return;
    }
    game->phase = HIGH_DECK_DEALING;
    game->deal++;
    game->won[0] = game->won[1] = (struct winnings){0};
}

static void end_trick(struct high_deck *game, struct events *events)
{
    struct card_pile prizes = high_deck_prizes(game, &game->trick);

    game->to_play = game->trick.hands[high_trick_best(&game->trick)];
    winnings_add_trick(&game->won[high_deck_team_of(game, game->deal, game->to_play)], &prizes);
    game->last_trick = game->trick;
    game->trick = (struct high_trick){0};
    if (events)
        high_deck_tell_trick(game, &prizes, events);
    if (game->won[0].tricks + game->won[1].tricks == HAND_SIZE)
        end_deal(game, events);
}

void high_deck_play(void *state, move_t move, struct events *events)
{
    struct high_deck *game = state;
    struct high_trick *trick = &game->trick;
    bool lays_dummy = high_deck_reveals(game, move);
    int card = move_field(move, 0), hand = game->to_play;

    game->held[hand].of[card]--;
    trick->hands[trick->count] = (uint8_t)hand;
    trick->cards[trick->count++] = (uint8_t)card;
    if (hierarchy_of(card) != hierarchy_of(trick->cards[0]))
        game->lacks[hand][hierarchy_of(trick->cards[0])] = true;
    if (events)
        high_deck_tell_card(game, card, events);
    if (events && lays_dummy)
        high_deck_tell_dummy(game, events);

    if (trick->count == HANDS)
        end_trick(game, events);
    else
        game->to_play = high_deck_hand_after(game, hand);
}
