/* A game of High Deck as stored bytes. */
#include "rules/high_deck/game.h"

static void save_pile(const struct card_pile *pile, struct packer *out)
{
    for (int card = 0; card < HIGH_CARDS; card++)
        pack(out, pile->of[card]);
}

static void save_trick(const struct high_trick *trick, struct packer *out)
{
    pack(out, trick->count);
    for (int place = 0; place < trick->count; place++) {
        pack(out, trick->hands[place]);
        pack(out, trick->cards[place]);
    }
}

void high_deck_save(const void *state, struct packer *out)
{
    const struct high_deck *game = state;

    pack(out, (int32_t)game->phase);
    pack(out, game->deal);
    pack(out, game->to_play);
    for (int hand = 0; hand < HANDS; hand++) {
        save_pile(&game->held[hand], out);
        pack(out, game->lacks[hand][MAJOR]);
        pack(out, game->lacks[hand][MINOR]);
    }
    save_trick(&game->trick, out);
    save_trick(&game->last_trick, out);
    for (int team = 0; team < TEAMS; team++) {
        pack(out, game->won[team].tricks);
        save_pile(&game->won[team].prizes, out);
        for (int deal = 0; deal < high_deck_finished_deals(game); deal++)
            pack(out, game->totals[deal][team]);
    }
}

static void load_pile(struct card_pile *pile, struct unpacker *in)
{
    for (int card = 0; card < HIGH_CARDS; card++)
        pile->of[card] = (uint8_t)unpack(in, 0, COPIES);
}

static void load_trick(struct high_trick *trick, int most_cards, struct unpacker *in)
{
    trick->count = (uint8_t)unpack(in, 0, most_cards);
    for (int place = 0; place < trick->count; place++) {
        trick->hands[place] = (uint8_t)unpack(in, 0, HANDS - 1);
        trick->cards[place] = (uint8_t)unpack(in, 0, HIGH_CARDS - 1);
    }
}

static bool no_card_is_extra(const struct high_deck *game)
{
    for (int card = 0; card < HIGH_CARDS; card++) {
        int copies = game->won[0].prizes.of[card] + game->won[1].prizes.of[card];

        for (int hand = 0; hand < HANDS; hand++)
            copies += game->held[hand].of[card];
        for (int place = 0; place < game->trick.count; place++)
            copies += game->trick.cards[place] == card;
        if (copies > COPIES)
            return false;
    }
    return true;
}

/* The trick went round in order, and each hand holds what it needs for the tricks to come. */
static bool hands_fit_the_play(const struct high_deck *game)
{
    const struct high_trick *trick = &game->trick;
    int taken = game->won[0].tricks + game->won[1].tricks;
    int size = game->phase == HIGH_DECK_PLAYING ? HAND_SIZE - taken : 0;
    int hand = trick->count ? trick->hands[0] : game->to_play;

    if (game->phase == HIGH_DECK_DEALING ? taken : game->phase == HIGH_DECK_PLAYING && size < 1)
        return false;
    for (int place = 0; place < HANDS; place++, hand = high_deck_hand_after(game, hand)) {
        const struct card_pile *held = &game->held[hand];

        if (place <= trick->count &&
            hand != (place < trick->count ? trick->hands[place] : game->to_play))
            return false;
        if (pile_size(held) != size - (place < trick->count) ||
            (game->lacks[hand][MAJOR] && pile_count_of(held, MAJOR)) ||
            (game->lacks[hand][MINOR] && pile_count_of(held, MINOR)))
            return false;
    }
    return true;
}

bool high_deck_load(void *state, int format, struct unpacker *in)
{
    struct high_deck *game = state;

    (void)format;
    game->phase = (enum high_deck_phase)unpack(in, HIGH_DECK_DEALING, HIGH_DECK_OVER);
    game->deal = unpack(in, 0, game->deals - 1);
    game->to_play = unpack(in, 0, HANDS - 1);
    for (int hand = 0; hand < HANDS; hand++) {
        load_pile(&game->held[hand], in);
        game->lacks[hand][MAJOR] = unpack(in, false, true);
        game->lacks[hand][MINOR] = unpack(in, false, true);
    }
    load_trick(&game->trick, HANDS - 1, in);
    load_trick(&game->last_trick, HANDS, in);
    for (int team = 0; team < TEAMS; team++) {
        game->won[team].tricks = unpack(in, 0, HAND_SIZE);
        load_pile(&game->won[team].prizes, in);
        for (int deal = 0; deal < high_deck_finished_deals(game); deal++)
            game->totals[deal][team] = (int16_t)unpack(in, 0, INT16_MAX);
    }
    return !in->failed && no_card_is_extra(game) && hands_fit_the_play(game);
}
