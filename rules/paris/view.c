/* The table of PARIS as data, as a scene and in words. */
#include "rules/paris/game.h"
#include "rules/table/sheet.h"

static const struct choice kinds[] = {
    [TRICK_PLAIN] = {"plain", "Led face up."},
    [TRICK_CHALLENGED] = {"challenged", "Led face down, and not yet answered."},
    [TRICK_ACCEPTED] = {"accepted", "Played for this number and the next."},
    [TRICK_REFUSED] = {"refused", "Given up to the leader."},
    {0}};

static const struct field hand_fields[] = {
    {"count", "How many cards it holds.", .kind = FIELD_INTEGER},
    {"cards", "The cards, lowest first, or null if the viewer may not see them.", FIELD_CHOICE,
     FIELD_LIST, .nullable = true, .choices = card_names},
    {0}};

static const struct field laid_fields[] = {
    {"seat", "The seat that laid it.", .kind = FIELD_INTEGER},
    {"card", "The card, or null if the viewer may not see it.", FIELD_CHOICE, .nullable = true,
     .choices = card_names},
    {"face_up", "Whether everyone has seen it.", .kind = FIELD_BOOLEAN},
    {0}};

static const struct field trick_fields[] = {
    {"deal", "Its deal, from 1.", .kind = FIELD_INTEGER},
    {"number", "Its number in the deal, from 1.", .kind = FIELD_INTEGER},
    {"kind", "How it was played.", FIELD_CHOICE, .choices = kinds},
    {"cards", "The lead, the answer, then any cards thrown in.", FIELD_OBJECT, FIELD_LIST,
     .fields = laid_fields},
    {"winner", "The seat that took it, or null until it is answered.", FIELD_INTEGER,
     .nullable = true},
    {"points", "Its worth.", .kind = FIELD_INTEGER},
    {0}};

static const struct field sheet_fields[] = {
    {"deal", "The deal, from 1.", .kind = FIELD_INTEGER},
    {"points", "Each seat's points in it.", FIELD_INTEGER, .shape = FIELD_LIST},
    {0}};

const struct field paris_state_fields[] = {
    {"deal", "Which hand of thirteen tricks is being played, from 1.", .kind = FIELD_INTEGER},
    {"number", "The number and worth of the trick in play or next to be led, or null at the end.",
     FIELD_INTEGER, .nullable = true},
    {"pack", "The cards left in the pack.", .kind = FIELD_INTEGER},
    {"hands", "Each seat's cards.", FIELD_OBJECT, FIELD_LIST, .fields = hand_fields},
    {"trick", "The trick on the table, or null before its lead.", FIELD_OBJECT, .nullable = true,
     .fields = trick_fields},
    {"tricks", "The finished tricks of the whole game, in order.", FIELD_OBJECT, FIELD_LIST,
     .fields = trick_fields},
    {"sheet", "The points by deal.", FIELD_OBJECT, FIELD_LIST, .fields = sheet_fields},
    {0}};

const char *paris_phase(const void *state)
{
    static const char *const names[] = {"deal",   "draw",    "lead", "follow",
                                        "answer", "discard", "over"};

    return names[((const struct paris *)state)->phase];
}

static int card_as_seen(const struct paris_trick *trick, int place, seat_set viewers)
{
    if (trick_shows(trick, place) || seat_in(viewers, trick_owner(trick, place)))
        return trick->cards[place];
    return NO_CARD;
}

static int finished_tricks(const struct paris *game)
{
    return game->trick_count - paris_trick_is_open(game);
}

static void describe_hands(const struct paris *game, seat_set viewers, struct writer *out)
{
    open_list(out, "hands");
    for (int seat = 0; seat < PARIS_SEATS; seat++) {
        open_object(out, NULL);
        write_integer(out, "count", cards_count(game->held[seat]));
        if (seat_in(viewers, seat))
            cards_write(out, "cards", game->held[seat]);
        else
            write_null(out, "cards");
        close_object(out);
    }
    close_list(out);
}

static void describe_trick(const char *key, const struct paris_trick *trick, seat_set viewers,
                           struct writer *out)
{
    open_object(out, key);
    write_integer(out, "deal", trick->deal + 1);
    write_integer(out, "number", trick->number);
    write_string(out, "kind", kinds[trick->kind].name);
    open_list(out, "cards");
    for (int place = 0; place < trick->laid; place++) {
        int card = card_as_seen(trick, place, viewers);

        open_object(out, NULL);
        write_integer(out, "seat", trick_owner(trick, place));
        write_string(out, "card", card == NO_CARD ? NULL : card_names[card].name);
        write_boolean(out, "face_up", trick_shows(trick, place));
        close_object(out);
    }
    close_list(out);
    write_seat(out, "winner", trick_winner(trick));
    write_integer(out, "points", trick_points(trick));
    close_object(out);
}

static void describe_sheet(const struct paris *game, struct writer *out)
{
    open_list(out, "sheet");
    for (int deal = 0; deal <= game->deal; deal++) {
        open_object(out, NULL);
        write_integer(out, "deal", deal + 1);
        open_list(out, "points");
        for (int seat = 0; seat < PARIS_SEATS; seat++)
            write_integer(out, NULL, game->points[deal][seat]);
        close_list(out);
        close_object(out);
    }
    close_list(out);
}

void paris_describe(const void *state, seat_set viewers, struct writer *out)
{
    const struct paris *game = state;

    write_integer(out, "deal", game->deal + 1);
    if (game->phase == PARIS_OVER)
        write_null(out, "number");
    else
        write_integer(out, "number", game->number);
    write_integer(out, "pack", cards_count(game->pack));
    describe_hands(game, viewers, out);
    if (paris_trick_is_open(game))
        describe_trick("trick", paris_last_trick(game), viewers, out);
    else
        write_null(out, "trick");
    open_list(out, "tricks");
    for (int i = 0; i < finished_tricks(game); i++)
        describe_trick(NULL, &game->tricks[i], viewers, out);
    close_list(out);
    describe_sheet(game, out);
}

static void show_card(int card, int seat, struct scene *scene)
{
    if (card == NO_CARD)
        scene_add(scene, PIECE_CARD, .seat = seat);
    else
        scene_add(scene, PIECE_CARD, .text = card_rank_name(card), .name = card_suit_name(card),
                  .seat = seat);
}

static void show_trick(const struct paris_trick *trick, seat_set viewers, struct scene *scene)
{
    char buffer[48];
    struct text title = text_in(buffer, sizeof buffer);

    if (trick->kind == TRICK_ACCEPTED)
        text_add(&title, "Tricks %d and %d", trick->number, trick->number + 1);
    else
        text_add(&title, "Trick %d", trick->number);
    if (trick->kind != TRICK_PLAIN)
        text_add(&title, ", %s", kinds[trick->kind].name);
    scene_add(scene, PIECE_ROW, .text = title.chars, .seat = NOBODY);
    for (int place = 0; place < trick->laid; place++)
        show_card(card_as_seen(trick, place, viewers), trick_owner(trick, place), scene);
}

static void show_hand(const struct paris *game, int seat, seat_set viewers, struct scene *scene)
{
    if (game->held[seat])
        scene_add(scene, PIECE_ROW, .text = "Hand", .seat = seat);
    for (card_set cards = game->held[seat]; cards; cards = without_lowest(cards))
        show_card(seat_in(viewers, seat) ? lowest_card(cards) : NO_CARD, NOBODY, scene);
}

static void show_face_down_cards(const struct paris *game, int seat, seat_set viewers,
                                 struct scene *scene)
{
    int shown = 0;

    for (int i = 0; i < game->trick_count; i++) {
        const struct paris_trick *trick = &game->tricks[i];

        for (int place = 0; place < trick->laid; place++) {
            if (trick_shows(trick, place) || trick_owner(trick, place) != seat)
                continue;
            if (shown++ == 0)
                scene_add(scene, PIECE_ROW, .text = "Laid face down", .seat = seat);
            show_card(card_as_seen(trick, place, viewers), NOBODY, scene);
        }
    }
}

static bool has_taken(const struct paris *game, int seat, int number)
{
    for (int i = 0; i < game->trick_count; i++) {
        const struct paris_trick *trick = &game->tricks[i];

        if (trick->deal == game->deal &&
            (trick->number == number ||
             (trick->kind == TRICK_ACCEPTED && trick->number + 1 == number)))
            return trick_winner(trick) == seat;
    }
    return false;
}

static void show_sheet(const struct paris *game, struct scene *scene)
{
    scene_add(scene, PIECE_ROW, .text = "Tricks", .seat = NOBODY);
    for (int deal = 0; deal < game->deal; deal++)
        sheet_heading(scene, "Hand %d", deal + 1);
    for (int number = 1; number <= PARIS_TRICKS; number++)
        sheet_heading(scene, "%d", number);
    sheet_heading(scene, "Total");

    for (int seat = 0; seat < PARIS_SEATS; seat++) {
        scene_add(scene, PIECE_ROW, .seat = seat);
        for (int deal = 0; deal < game->deal; deal++)
            sheet_cell(scene, "%d", game->points[deal][seat]);
        for (int number = 1; number <= PARIS_TRICKS; number++)
            if (has_taken(game, seat, number))
                sheet_cell(scene, "%d", number);
            else
                sheet_cell(scene, " ");
        sheet_cell(scene, "%d", paris_score(game, seat));
    }
}

void paris_scene(const void *state, seat_set viewers, struct scene *scene)
{
    const struct paris *game = state;

    if (finished_tricks(game))
        show_trick(&game->tricks[finished_tricks(game) - 1], viewers, scene);
    if (paris_trick_is_open(game))
        show_trick(paris_last_trick(game), viewers, scene);
    for (int seat = 0; seat < PARIS_SEATS; seat++)
        if (game->phase == PARIS_OVER)
            show_face_down_cards(game, seat, viewers, scene);
        else
            show_hand(game, seat, viewers, scene);
    if (game->phase != PARIS_OVER) {
        scene_add(scene, PIECE_ROW, .text = "At stake", .seat = NOBODY);
        scene_add(scene, PIECE_COUNTER, .name = "points", .value = game->number);
        scene_add(scene, PIECE_COUNTER, .name = "cards in the pack",
                  .value = cards_count(game->pack));
    }
    show_sheet(game, scene);
}

void paris_label(const void *state, move_t move, struct text *text)
{
    static const char *const verbs[] = {[PARIS_PLAY] = "Play",
                                        [PARIS_CHALLENGE] = "Challenge with",
                                        [PARIS_ACCEPT] = "Accept with",
                                        [PARIS_REFUSE] = "Refuse, and throw",
                                        [PARIS_DISCARD] = "Throw in"};
    const struct paris *game = state;
    int type = move_type_of(move);
    int stake = paris_stake(game->number, type == PARIS_CHALLENGE || type == PARIS_ACCEPT);

    text_add(text, "%s ", verbs[type]);
    card_add_words(text, move_field(move, 0));
    if (type != PARIS_DISCARD)
        text_add(text, ", %s %d point%s", type == PARIS_REFUSE ? "giving up" : "for", stake,
                 plural(stake));
    text_add(text, ".");
}
