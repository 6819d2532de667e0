/* The events of PARIS. A card that one seat alone may see goes in an event of its own. */
#include "rules/paris/game.h"

enum { CARD_WORDS_SIZE = 32 };

#define SEAT_FIELD                                                                                 \
    {                                                                                              \
        "seat", "The seat that does it.", .kind = FIELD_INTEGER                                    \
    }
#define CARD_FIELD(name, about)                                                                    \
    {                                                                                              \
        name, about, FIELD_CHOICE, .choices = card_names                                           \
    }

static const struct field seat_and_card[] = {SEAT_FIELD, CARD_FIELD("card", "Its card."), {0}};

static const struct event_type deal_event = {
    "deal", "Thirteen new tricks begin.",
    (const struct field[]){{"deal", "Which deal it is, from 1.", .kind = FIELD_INTEGER},
                           {"leader", "The seat that leads first.", .kind = FIELD_INTEGER},
                           {0}}};

static const struct event_type draw_event = {
    "draw", "A seat takes cards from the pack.",
    (const struct field[]){SEAT_FIELD, {"count", "How many.", .kind = FIELD_INTEGER}, {0}}};

static const struct event_type drawn_event = {
    "cards_drawn", "The cards of a draw. Only that seat sees this.",
    (const struct field[]){
        SEAT_FIELD, {"cards", "The cards.", FIELD_CHOICE, FIELD_LIST, .choices = card_names}, {0}}};

static const struct event_type play_event = {"play", "A card is played face up.", seat_and_card};

static const struct event_type challenge_event = {
    "challenge", "A card is led face down.",
    (const struct field[]){
        SEAT_FIELD, {"stake", "The worth of both tricks.", .kind = FIELD_INTEGER}, {0}}};

static const struct event_type accept_event = {
    "accept", "A challenge is accepted, and both cards are shown.",
    (const struct field[]){SEAT_FIELD,
                           CARD_FIELD("card", "Its card."),
                           CARD_FIELD("against", "The challenger's card."),
                           {0}}};

static const struct event_type refuse_event = {
    "refuse", "A challenge is refused, and a card thrown face up.", seat_and_card};

static const struct event_type discard_event = {"discard", "A second card is thrown in face down.",
                                                (const struct field[]){SEAT_FIELD, {0}}};

static const struct event_type face_down_event = {
    "card_face_down", "The card of a challenge or a discard. Only that seat sees this.",
    seat_and_card};

static const struct event_type score_event = {"score", "A seat takes one trick, or two.",
                                              (const struct field[]){SCORE_EVENT_FIELDS, {0}}};

const struct event_type *const paris_event_types[] = {
    &deal_event,      &draw_event,   &drawn_event,  &play_event,
    &challenge_event, &accept_event, &refuse_event, &discard_event,
    &face_down_event, &score_event,  NULL};

static struct writer *open_for(struct events *events, const struct event_type *type, int seat,
                               seat_set seen_by)
{
    struct writer *out = event_open(events, type, seen_by);

    write_integer(out, "seat", seat);
    return out;
}

static const char *in_words(int card, char buffer[CARD_WORDS_SIZE])
{
    struct text text = text_in(buffer, CARD_WORDS_SIZE);

    card_add_words(&text, card);
    return buffer;
}

void paris_tell_deal(const struct paris *game, struct events *events)
{
    static const char *const deals[] = {"The cards are dealt", "The second hand is dealt",
                                        "The third hand is dealt from a fresh pack"};
    struct writer *out = event_open(events, &deal_event, ALL_SEATS);

    write_integer(out, "deal", game->deal + 1);
    write_integer(out, "leader", game->leader);
    event_close(events, "%s, and seat %d leads.", deals[game->deal], game->leader);
}

void paris_tell_draw(const struct paris *game, int seat, card_set drawn, struct events *events)
{
    const char *takes = game->number == 1 ? "is dealt" : "draws";
    int count = cards_count(drawn);
    char buffer[EVENT_TEXT_SIZE];
    struct text names = text_in(buffer, sizeof buffer);

    write_integer(open_for(events, &draw_event, seat, ALL_SEATS), "count", count);
    event_close(events, "Seat %d %s %d card%s.", seat, takes, count, plural(count));

    cards_write(open_for(events, &drawn_event, seat, seat_only(seat)), "cards", drawn);
    for (; drawn; drawn = without_lowest(drawn))
        text_add(&names, " %s", card_names[lowest_card(drawn)].name);
    event_close(events, "The new card%s%s.", count == 1 ? " is" : "s are", names.chars);
}

static void tell_face_down(const struct paris_trick *trick, int place, struct events *events)
{
    int seat = trick_owner(trick, place), stake = paris_stake(trick->number, true);
    char words[CARD_WORDS_SIZE];

    if (place == LED) {
        write_integer(open_for(events, &challenge_event, seat, ALL_SEATS), "stake", stake);
        event_close(events, "Seat %d challenges for tricks %d and %d, worth %d.", seat,
                    trick->number, trick->number + 1, stake);
    } else {
        open_for(events, &discard_event, seat, ALL_SEATS);
        event_close(events, "Seat %d throws in a card.", seat);
    }
    write_string(open_for(events, &face_down_event, seat, seat_only(seat)), "card",
                 card_names[trick->cards[place]].name);
    event_close(events, "The card face down is %s.", in_words(trick->cards[place], words));
}

static void tell_face_up(const struct paris_trick *trick, int place, struct events *events)
{
    static const struct event_type *const types[] = {[TRICK_PLAIN] = &play_event,
                                                     [TRICK_ACCEPTED] = &accept_event,
                                                     [TRICK_REFUSED] = &refuse_event};
    int seat = trick_owner(trick, place);
    struct writer *out = open_for(events, types[trick->kind], seat, ALL_SEATS);
    char words[CARD_WORDS_SIZE], against[CARD_WORDS_SIZE];

    write_string(out, "card", card_names[trick->cards[place]].name);
    in_words(trick->cards[place], words);
    if (trick->kind == TRICK_ACCEPTED) {
        write_string(out, "against", card_names[trick->cards[LED]].name);
        event_close(events, "Seat %d accepts with %s, against %s.", seat, words,
                    in_words(trick->cards[LED], against));
    } else if (trick->kind == TRICK_REFUSED) {
        event_close(events, "Seat %d refuses, and throws %s.", seat, words);
    } else {
        event_close(events, "Seat %d %s %s.", seat, place == LED ? "leads" : "plays", words);
    }
}

static void tell_score(const struct paris_trick *trick, struct events *events)
{
    int winner = trick_winner(trick), points = trick_points(trick);
    struct tally tally = {0};

    tally_add(&tally, "trick", trick->kind == TRICK_ACCEPTED ? 2 : 1, points);
    event_open_score(events, &score_event, winner,
                     trick->kind == TRICK_PLAIN ? "trick" : "challenge", &tally);
    if (trick->kind == TRICK_ACCEPTED)
        event_close(events, "Seat %d takes tricks %d and %d, for %d points.", winner, trick->number,
                    trick->number + 1, points);
    else
        event_close(events, "Seat %d takes trick %d, for %d point%s.", winner, trick->number,
                    points, plural(points));
}

void paris_tell_card(const struct paris *game, struct events *events)
{
    const struct paris_trick *trick = paris_last_trick(game);
    int place = trick->laid - 1;

    if (trick_shows(trick, place))
        tell_face_up(trick, place, events);
    else
        tell_face_down(trick, place, events);
    if (place == ANSWERED)
        tell_score(trick, events);
}
