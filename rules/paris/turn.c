/* The cards that the seats hold: dealing, drawing and playing them, and dealing them anew. */
#include "rules/paris/game.h"

size_t paris_moves(const void *state, move_t *out, size_t room)
{
    const struct paris *game = state;
    struct move_list list = {.moves = out, .room = room};

    for (enum paris_move type = PARIS_PLAY; type <= PARIS_DISCARD; type++) {
        card_set cards = paris_allows(game, type) ? game->held[paris_to_act(game)] : 0;

        for (; cards; cards = without_lowest(cards))
            move_list_add(&list, move_make((int)type, lowest_card(cards), 0, 0, 0));
    }
    return list.count;
}

static bool refuse_type(const struct paris *game, enum paris_move type, struct refusal *why)
{
    static const char *const advice[PARIS_OVER + 1] = {
        [PARIS_LEADING] = "You lead: play a card, or challenge with one.",
        [PARIS_FOLLOWING] = "A card was led face up. Play a card to it.",
        [PARIS_ANSWERING] = "You are challenged. Accept or refuse, with a card.",
        [PARIS_DISCARDING] = "The challenge was accepted. Discard a second card."};

    if (game->phase == PARIS_LEADING && type == PARIS_CHALLENGE)
        return refuse(why, "last_trick", "The last trick cannot be challenged. Play your card.");
    return refuse(why, "wrong_phase", "%s", advice[game->phase]);
}

bool paris_check(const void *state, move_t *move, struct refusal *why)
{
    const struct paris *game = state;
    enum paris_move type = (enum paris_move)move_type_of(*move);
    int card = move_field(*move, 0);

    if (!paris_allows(game, type))
        return refuse_type(game, type, why);
    return card_in(game->held[paris_to_act(game)], card) ||
           refuse_field(why, "card", "card_not_held", "%s is not in your hand.",
                        card_names[card].name);
}

static void lay_from_hand(struct paris *game, enum paris_move type, int card, struct events *events)
{
    game->held[paris_to_act(game)] &= ~card_only(card);
    paris_lay(game, type, card);
    if (events)
        paris_tell_card(game, events);
}

void paris_play(void *state, move_t move, struct events *events)
{
    struct paris *game = state;

    lay_from_hand(game, (enum paris_move)move_type_of(move), move_field(move, 0), events);
    /* In the short game a seat has but one card left to throw in. */
    while (!game->full && game->phase == PARIS_DISCARDING)
        lay_from_hand(game, PARIS_DISCARD, lowest_card(game->held[paris_to_act(game)]), events);
}

static card_set take_cards(card_set *from, int count, struct dice *dice)
{
    card_set taken = 0;

    for (; count > 0; count--)
        taken |= card_only(cards_take(from, dice));
    return taken;
}

void paris_chance(void *state, struct dice *dice, struct events *events)
{
    struct paris *game = state;

    if (game->phase == PARIS_DEALING) {
        paris_begin_deal(game);
        if (events)
            paris_tell_deal(game, events);
    }
    game->phase = PARIS_LEADING;
    for (int turn = 0; turn < PARIS_SEATS; turn++) {
        int seat = game->leader ^ turn;
        int lacking = paris_hand_size(game, seat) - cards_count(game->held[seat]);
        card_set drawn = take_cards(&game->pack, lacking, dice);

        game->held[seat] |= drawn;
        if (events)
            paris_tell_draw(game, seat, drawn, events);
    }
}

bool paris_reveals(const void *state, move_t move)
{
    (void)state;
    return move_type_of(move) == PARIS_ACCEPT;
}

/* Shuffles the face-down cards of some deals that the viewers have not seen together with `pool`,
 * and lays them again. Returns the cards that are left over. */
static card_set relay_tricks(struct paris *game, int first_deal, int last_deal, seat_set viewers,
                             card_set pool, struct dice *dice)
{
    uint8_t *unseen[CARDS];
    int count = 0;

    for (int i = 0; i < game->trick_count; i++) {
        struct paris_trick *trick = &game->tricks[i];

        if (trick->deal < first_deal || trick->deal > last_deal)
            continue;
        for (int place = 0; place < trick->laid; place++) {
            if (trick_shows(trick, place) || seat_in(viewers, trick_owner(trick, place)))
                continue;
            pool |= card_only(trick->cards[place]);
            unseen[count++] = &trick->cards[place];
        }
    }
    for (int i = 0; i < count; i++)
        *unseen[i] = (uint8_t)cards_take(&pool, dice);
    return pool;
}

void paris_redeal(void *state, seat_set viewers, struct dice *dice)
{
    struct paris *game = state;
    int first_of_pack = game->deal == 2 ? 2 : 0;
    card_set pool = game->pack;

    /* The pack of the first two deals is used up, but what lay face down in it is still secret. */
    if (first_of_pack)
        relay_tricks(game, 0, 1, viewers, 0, dice);
    for (int seat = 0; seat < PARIS_SEATS; seat++)
        if (!seat_in(viewers, seat))
            pool |= game->held[seat];
    pool = relay_tricks(game, first_of_pack, game->deal, viewers, pool, dice);
    for (int seat = 0; seat < PARIS_SEATS; seat++)
        if (!seat_in(viewers, seat))
            game->held[seat] = take_cards(&pool, cards_count(game->held[seat]), dice);
    game->pack = pool;
}
