/* The events of High Deck. */
#include "rules/high_deck/game.h"

#define SEAT_FIELD(about)                                                                          \
    {                                                                                              \
        "seat", about, .kind = FIELD_INTEGER                                                       \
    }
#define HAND_FIELD                                                                                 \
    {                                                                                              \
        "hand", "Its own hand's number, or 3 for the dummy.", .kind = FIELD_INTEGER                \
    }
#define CARDS_FIELD(name, about)                                                                   \
    {                                                                                              \
        name, about, FIELD_CHOICE, FIELD_LIST, .choices = high_card_names                          \
    }

static const struct event_type deal_event = {
    "deal", "The pack is dealt.",
    (const struct field[]){
        {"deal", "Which deal it is, from 1.", .kind = FIELD_INTEGER},
        {"leader", "The seat that leads first.", .kind = FIELD_INTEGER},
        {"dummy", "The seat that plays the dummy, or null.", FIELD_INTEGER, .nullable = true},
        {0}}};

static const struct event_type hand_event = {
    "cards_dealt", "A seat's new hand. Only that seat sees this.",
    (const struct field[]){SEAT_FIELD("The seat."), CARDS_FIELD("cards", "Its cards."), {0}}};

static const struct event_type dummy_event = {
    "dummy", "The dummy is laid face up.",
    (const struct field[]){
        SEAT_FIELD("The seat that plays it."), CARDS_FIELD("cards", "Its cards."), {0}}};

static const struct event_type play_event = {
    "play", "A card is played.",
    (const struct field[]){SEAT_FIELD("The seat that plays."),
                           HAND_FIELD,
                           {"card", "The card.", FIELD_CHOICE, .choices = high_card_names},
                           {0}}};

static const struct event_type trick_event = {
    "trick", "A trick is taken.",
    (const struct field[]){SEAT_FIELD("The seat that takes it."),
                           HAND_FIELD,
                           CARDS_FIELD("prizes", "The prizes in it."),
                           {0}}};

static const struct event_type result_event = {
    "deal_over", "The last trick of a deal is played.",
    (const struct field[]){{"deal", "Which deal it was, from 1.", .kind = FIELD_INTEGER},
                           {"totals", "Each team's total.", FIELD_INTEGER, .shape = FIELD_LIST},
                           {0}}};

static const struct event_type score_event = {"score",
                                              "A seat of the team with the higher total scores.",
                                              (const struct field[]){SCORE_EVENT_FIELDS, {0}}};

const struct event_type *const high_deck_event_types[] = {&deal_event,  &hand_event,  &dummy_event,
                                                          &play_event,  &trick_event, &result_event,
                                                          &score_event, NULL};

static void add_cards(struct text *text, const struct card_pile *pile)
{
    for (int card = 0; card < HIGH_CARDS; card++)
        for (int copy = 0; copy < pile->of[card]; copy++)
            text_add(text, " %s", high_card_names[card].name);
}

static void tell_hand(const struct high_deck *game, int hand, struct events *events)
{
    bool dummy = high_deck_is_dummy(game, hand);
    int seat = high_deck_seat_of(game, hand);
    struct writer *out =
        event_open(events, dummy ? &dummy_event : &hand_event, dummy ? ALL_SEATS : seat_only(seat));
    char buffer[EVENT_TEXT_SIZE];
    struct text cards = text_in(buffer, sizeof buffer);

    write_integer(out, "seat", seat);
    pile_write(out, "cards", &game->held[hand]);
    add_cards(&cards, &game->held[hand]);
    event_close(events, "Seat %d %s%s.", seat, dummy ? "lays out the dummy:" : "is dealt",
                cards.chars);
}

void high_deck_tell_deal(const struct high_deck *game, struct events *events)
{
    struct writer *out = event_open(events, &deal_event, ALL_SEATS);
    int dummy = high_deck_dummys_seat(game, game->deal);

    write_integer(out, "deal", game->deal + 1);
    write_integer(out, "leader", game->to_play);
    write_seat(out, "dummy", dummy);
    if (dummy == NOBODY)
        event_close(events, "Deal %d of %d: seat %d leads.", game->deal + 1, game->deals,
                    game->to_play);
    else
        event_close(events, "Deal %d of %d: seat %d leads, and seat %d plays the dummy.",
                    game->deal + 1, game->deals, game->to_play, dummy);
    for (int seat = 0; seat < game->seats; seat++)
        tell_hand(game, seat, events);
}

void high_deck_tell_dummy(const struct high_deck *game, struct events *events)
{
    tell_hand(game, DUMMY, events);
}

static struct writer *open_for_hand(const struct high_deck *game, const struct event_type *type,
                                    struct events *events)
{
    struct writer *out = event_open(events, type, ALL_SEATS);

    write_integer(out, "seat", high_deck_seat_of(game, game->to_play));
    write_integer(out, "hand", game->to_play);
    return out;
}

void high_deck_tell_card(const struct high_deck *game, int card, struct events *events)
{
    write_string(open_for_hand(game, &play_event, events), "card", high_card_names[card].name);
    event_close(events, "Seat %d %s %s%s.", high_deck_seat_of(game, game->to_play),
                game->trick.count == 1 ? "leads" : "plays", high_card_names[card].name,
                high_deck_is_dummy(game, game->to_play) ? " from the dummy" : "");
}

void high_deck_tell_trick(const struct high_deck *game, const struct card_pile *prizes,
                          struct events *events)
{
    char buffer[EVENT_TEXT_SIZE];
    struct text with = text_in(buffer, sizeof buffer);

    pile_write(open_for_hand(game, &trick_event, events), "prizes", prizes);
    if (pile_size(prizes))
        text_add(&with, ", with the prize%s", plural(pile_size(prizes)));
    add_cards(&with, prizes);
    event_close(events, "Seat %d takes the trick%s%s.", high_deck_seat_of(game, game->to_play),
                high_deck_is_dummy(game, game->to_play) ? " in the dummy" : "", with.chars);
}

static void tell_score(const struct high_deck *game, int seat, int team, struct events *events)
{
    char buffer[EVENT_TEXT_SIZE];
    struct text causes = text_in(buffer, sizeof buffer);
    int parts = high_deck_parts(game, team);
    struct tally tally;

    winnings_tally(&game->won[team], parts, &tally);
    tally_to_text(&tally, &causes);
    event_open_score(events, &score_event, seat, "deal", &tally);
    event_close(events, "Seat %d scores %s%d%s.", seat, parts > 1 ? "half of the total, " : "",
                tally.points, causes.chars);
}

void high_deck_tell_result(const struct high_deck *game, struct events *events)
{
    const int16_t *totals = game->totals[game->deal];
    struct writer *out = event_open(events, &result_event, ALL_SEATS);
    int winners = totals[1] > totals[0];

    write_integer(out, "deal", game->deal + 1);
    open_list(out, "totals");
    for (int team = 0; team < TEAMS; team++)
        write_integer(out, NULL, totals[team]);
    close_list(out);
    event_close(events, "The deal ends %d to %d%s.", totals[winners], totals[!winners],
                totals[0] == totals[1] ? ", so neither team scores" : "");

    for (int seat = 0; seat < game->seats; seat++)
        if (high_deck_points(game, game->deal, seat))
            tell_score(game, seat, winners, events);
}
