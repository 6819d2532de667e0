/*
 * Who plays which hand, and with whom. With three seats the dummy belongs to the seat on the first
 * leader's right and lies opposite it, so the dummy plays second to the first trick. That seat and
 * the dummy are team 1.
 */
#include "rules/high_deck/game.h"

int high_deck_dummys_seat(const struct high_deck *game, int deal)
{
    return game->seats == HANDS ? NOBODY : (deal + game->seats - 1) % game->seats;
}

bool high_deck_is_dummy(const struct high_deck *game, int hand)
{
    return hand == game->seats;
}

int high_deck_seat_of(const struct high_deck *game, int hand)
{
    return high_deck_is_dummy(game, hand) ? high_deck_dummys_seat(game, game->deal) : hand;
}

int high_deck_team_of(const struct high_deck *game, int deal, int hand)
{
    if (game->seats == HANDS)
        return hand % TEAMS;
    return hand == DUMMY || hand == high_deck_dummys_seat(game, deal);
}

int high_deck_hand_after(const struct high_deck *game, int hand)
{
    int first_leader = game->deal % game->seats;

    if (high_deck_is_dummy(game, hand))
        return seat_after(first_leader, game->seats);
    return game->seats < HANDS && hand == first_leader ? DUMMY : seat_after(hand, game->seats);
}

bool high_deck_awaits_first_lead(const struct high_deck *game)
{
    return !game->trick.count && !game->won[0].tricks && !game->won[1].tricks;
}

bool high_deck_may_see(const struct high_deck *game, seat_set viewers, int hand)
{
    if (high_deck_is_dummy(game, hand))
        return viewers == ALL_SEATS || !high_deck_awaits_first_lead(game);
    return seat_in(viewers, hand);
}
