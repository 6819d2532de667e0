/* The course of a game of PARIS, whoever holds the cards. */
#include "rules/paris/game.h"

enum { WINS_AFTER_ONE_DEAL = 55, WINS_AFTER_TWO_DEALS = 100 };

int trick_winner(const struct paris_trick *trick)
{
    if (trick->laid <= ANSWERED)
        return NOBODY;
    if (trick->kind == TRICK_REFUSED ||
        card_rank(trick->cards[LED]) > card_rank(trick->cards[ANSWERED]))
        return trick->leader;
    return !trick->leader;
}

int paris_to_act(const void *state)
{
    const struct paris *game = state;

    if (paris_trick_is_open(game))
        return trick_owner(paris_last_trick(game), paris_last_trick(game)->laid);
    if (game->phase == PARIS_LEADING)
        return game->leader;
    return game->phase == PARIS_OVER ? NOBODY : CHANCE;
}

int paris_score(const void *state, int seat)
{
    const struct paris *game = state;

    return game->points[0][seat] + game->points[1][seat] + game->points[2][seat];
}

bool paris_allows(const struct paris *game, enum paris_move type)
{
    switch (type) {
    case PARIS_PLAY:
        return game->phase == PARIS_LEADING || game->phase == PARIS_FOLLOWING;
    case PARIS_CHALLENGE:
        return game->phase == PARIS_LEADING && game->number < PARIS_TRICKS;
    case PARIS_ACCEPT:
    case PARIS_REFUSE:
        return game->phase == PARIS_ANSWERING;
    case PARIS_DISCARD:
        return game->phase == PARIS_DISCARDING;
    }
    return false;
}

static int cards_for_trick(const struct paris *game, int number)
{
    int needed = PARIS_TRICKS + 1 - number;

    return game->full || needed < PARIS_SHORT_HAND ? needed : PARIS_SHORT_HAND;
}

int paris_hand_size(const struct paris *game, int seat)
{
    if (game->phase == PARIS_DEALING || game->phase == PARIS_OVER)
        return 0;
    if (game->phase == PARIS_LEADING)
        return cards_for_trick(game, game->number);

    const struct paris_trick *trick = paris_last_trick(game);
    return cards_for_trick(game, trick->number) - (trick->laid + (seat == trick->leader)) / 2;
}

void paris_begin_deal(struct paris *game)
{
    /* The second deal is made from what the first left. */
    if (game->deal != 1)
        game->pack = game->full ? WHOLE_PACK : SPADES_AND_HEARTS;
    game->phase = PARIS_LEADING;
}

static bool is_decided(const struct paris *game)
{
    int first = paris_score(game, 0), second = paris_score(game, 1);
    int best = first > second ? first : second;

    if (!game->full || game->deal == PARIS_DEALS - 1)
        return true;
    return best >= (game->deal == 0 ? WINS_AFTER_ONE_DEAL : WINS_AFTER_TWO_DEALS);
}

static void end_trick(struct paris *game, const struct paris_trick *trick)
{
    bool pack_lasts = !game->full && game->number + PARIS_SHORT_HAND <= PARIS_TRICKS;

    game->leader = trick_winner(trick);
    game->number += trick->kind == TRICK_ACCEPTED ? 2 : 1;
    if (game->number <= PARIS_TRICKS) {
        game->phase = pack_lasts ? PARIS_DRAWING : PARIS_LEADING;
    } else if (is_decided(game)) {
        game->phase = PARIS_OVER;
    } else {
        game->phase = PARIS_DEALING;
        game->deal++;
        game->number = 1;
        game->leader = game->deal % PARIS_SEATS;
    }
}

void paris_lay(struct paris *game, enum paris_move type, int card)
{
    static const uint8_t kinds[] = {[PARIS_PLAY] = TRICK_PLAIN,
                                    [PARIS_CHALLENGE] = TRICK_CHALLENGED,
                                    [PARIS_ACCEPT] = TRICK_ACCEPTED,
                                    [PARIS_REFUSE] = TRICK_REFUSED,
                                    [PARIS_DISCARD] = TRICK_ACCEPTED};

    if (game->phase == PARIS_LEADING)
        game->tricks[game->trick_count++] = (struct paris_trick){.deal = (uint8_t)game->deal,
                                                                 .number = (uint8_t)game->number,
                                                                 .leader = (uint8_t)game->leader};

    struct paris_trick *trick = &game->tricks[game->trick_count - 1];
    int place = trick->laid++;

    trick->cards[place] = (uint8_t)card;
    trick->kind = kinds[type];
    if (place == ANSWERED)
        game->points[game->deal][trick_winner(trick)] += trick_points(trick);

    if (place == LED)
        game->phase = type == PARIS_CHALLENGE ? PARIS_ANSWERING : PARIS_FOLLOWING;
    else if (trick->kind == TRICK_ACCEPTED && place != OTHERS_DISCARD)
        game->phase = PARIS_DISCARDING;
    else
        end_trick(game, trick);
}
