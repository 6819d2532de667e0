/* A game of PARIS as stored bytes: the cards of each trick, the phase, and the hands. */
#include "rules/paris/game.h"

void paris_save(const void *state, struct packer *out)
{
    const struct paris *game = state;

    pack(out, game->trick_count);
    for (int i = 0; i < game->trick_count; i++) {
        pack(out, game->tricks[i].kind);
        pack(out, game->tricks[i].laid);
        for (int place = 0; place < game->tricks[i].laid; place++)
            pack(out, game->tricks[i].cards[place]);
    }
    pack(out, (int32_t)game->phase);
    for (int seat = 0; seat < PARIS_SEATS; seat++)
        for (card_set cards = game->held[seat]; cards; cards = without_lowest(cards))
            pack(out, lowest_card(cards));
}

static int load_card(struct paris *game, struct unpacker *in)
{
    int card = unpack(in, 0, CARDS - 1);

    in->failed |= !card_in(game->pack, card);
    game->pack &= ~card_only(card);
    return card;
}

/* Cards come straight from the pack here, so a deal or a draw has nothing to do but end. */
static void pass_over_luck(struct paris *game)
{
    if (game->phase == PARIS_DEALING)
        paris_begin_deal(game);
    else if (game->phase == PARIS_DRAWING)
        game->phase = PARIS_LEADING;
}

static enum paris_move move_that_laid(int kind, int place)
{
    if (place > ANSWERED)
        return PARIS_DISCARD;
    if (kind == TRICK_PLAIN)
        return PARIS_PLAY;
    if (place == LED)
        return PARIS_CHALLENGE;
    return kind == TRICK_ACCEPTED ? PARIS_ACCEPT : PARIS_REFUSE;
}

static bool load_trick(struct paris *game, struct unpacker *in)
{
    int kind = unpack(in, TRICK_PLAIN, TRICK_REFUSED);
    int laid = unpack(in, 1, TRICK_PLACES);

    pass_over_luck(game);
    if (game->phase != PARIS_LEADING)
        return false;
    for (int place = 0; place < laid; place++) {
        enum paris_move type = move_that_laid(kind, place);

        if (!paris_allows(game, type))
            return false;
        paris_lay(game, type, load_card(game, in));
    }
    return true;
}

bool paris_load(void *state, int format, struct unpacker *in)
{
    struct paris *game = state;

    (void)format;
    for (int left = unpack(in, 0, PARIS_DEALS * PARIS_TRICKS); left > 0; left--)
        if (!load_trick(game, in))
            return false;

    enum paris_phase phase = (enum paris_phase)unpack(in, PARIS_DEALING, PARIS_OVER);
    if (phase == PARIS_LEADING)
        pass_over_luck(game);
    for (int seat = 0; seat < PARIS_SEATS; seat++)
        for (int left = paris_hand_size(game, seat); left > 0; left--)
            game->held[seat] |= card_only(load_card(game, in));
    return !in->failed && game->phase == phase;
}
