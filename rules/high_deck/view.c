/* The table of High Deck as data and in words. */
#include "rules/high_deck/game.h"

static const struct field hand_fields[] = {
    {"seat", "The seat that plays it.", .kind = FIELD_INTEGER},
    {"dummy", "Whether it is the dummy.", .kind = FIELD_BOOLEAN},
    {"team", "Its team in this deal: 0 or 1.", .kind = FIELD_INTEGER},
    {"count", "How many cards it holds.", .kind = FIELD_INTEGER},
    {"cards", "The cards, or null if the viewer may not see them.", FIELD_CHOICE, FIELD_LIST,
     .nullable = true, .choices = high_card_names},
    {0}};

static const struct field played_fields[] = {
    {"hand", "The hand that it came from.", .kind = FIELD_INTEGER},
    {"card", "The card.", FIELD_CHOICE, .choices = high_card_names},
    {"best", "Whether it takes the trick as it stands.", .kind = FIELD_BOOLEAN},
    {0}};

static const struct field team_fields[] = {
    {"tricks", "The tricks that it has taken in this deal.", .kind = FIELD_INTEGER},
    {"prizes", "The prizes in them.", FIELD_CHOICE, FIELD_LIST, .choices = high_card_names},
    {"total", "The worth of both.", .kind = FIELD_INTEGER},
    {0}};

static const struct field sheet_fields[] = {
    {"deal", "The deal, from 1.", .kind = FIELD_INTEGER},
    {"dummy", "The seat that played the dummy, or null.", FIELD_INTEGER, .nullable = true},
    {"totals", "Each team's total.", FIELD_INTEGER, .shape = FIELD_LIST},
    {"points", "What each seat scored.", FIELD_INTEGER, .shape = FIELD_LIST},
    {0}};

const struct field high_deck_state_fields[] = {
    {"deal", "The deal, from 1.", .kind = FIELD_INTEGER},
    {"hands", "The four hands by seat. With three seats the last is the dummy.", FIELD_OBJECT,
     FIELD_LIST, .fields = hand_fields},
    {"to_play", "The hand that plays next, or null.", FIELD_INTEGER, .nullable = true},
    {"trick", "The cards on the table, the lead first.", FIELD_OBJECT, FIELD_LIST,
     .fields = played_fields},
    {"last_trick", "The trick before, which may be the last of the deal before.", FIELD_OBJECT,
     FIELD_LIST, .fields = played_fields},
    {"teams", "What each team has won in this deal.", FIELD_OBJECT, FIELD_LIST,
     .fields = team_fields},
    {"sheet", "The finished deals.", FIELD_OBJECT, FIELD_LIST, .fields = sheet_fields},
    {0}};

const char *high_deck_phase(const void *state)
{
    static const char *const names[] = {"deal", "play", "over"};

    return names[((const struct high_deck *)state)->phase];
}

void pile_write(struct writer *out, const char *key, const struct card_pile *pile)
{
    open_list(out, key);
    for (int card = 0; card < HIGH_CARDS; card++)
        for (int copy = 0; copy < pile->of[card]; copy++)
            write_string(out, NULL, high_card_names[card].name);
    close_list(out);
}

static void describe_hands(const struct high_deck *game, seat_set viewers, struct writer *out)
{
    open_list(out, "hands");
    for (int hand = 0; hand < HANDS; hand++) {
        open_object(out, NULL);
        write_integer(out, "seat", high_deck_seat_of(game, hand));
        write_boolean(out, "dummy", high_deck_is_dummy(game, hand));
        write_integer(out, "team", high_deck_team_of(game, game->deal, hand));
        write_integer(out, "count", pile_size(&game->held[hand]));
        if (high_deck_may_see(game, viewers, hand))
            pile_write(out, "cards", &game->held[hand]);
        else
            write_null(out, "cards");
        close_object(out);
    }
    close_list(out);
}

static void describe_trick(const char *key, const struct high_trick *trick, struct writer *out)
{
    open_list(out, key);
    for (int place = 0; place < trick->count; place++) {
        open_object(out, NULL);
        write_integer(out, "hand", trick->hands[place]);
        write_string(out, "card", high_card_names[trick->cards[place]].name);
        write_boolean(out, "best", place == high_trick_best(trick));
        close_object(out);
    }
    close_list(out);
}

static void describe_teams(const struct high_deck *game, struct writer *out)
{
    struct tally tally;

    open_list(out, "teams");
    for (int team = 0; team < TEAMS; team++) {
        open_object(out, NULL);
        write_integer(out, "tricks", game->won[team].tricks);
        pile_write(out, "prizes", &game->won[team].prizes);
        write_integer(out, "total", winnings_tally(&game->won[team], 1, &tally));
        close_object(out);
    }
    close_list(out);
}

static void describe_deal(const struct high_deck *game, int deal, struct writer *out)
{
    open_object(out, NULL);
    write_integer(out, "deal", deal + 1);
    write_seat(out, "dummy", high_deck_dummys_seat(game, deal));
    open_list(out, "totals");
    for (int team = 0; team < TEAMS; team++)
        write_integer(out, NULL, game->totals[deal][team]);
    close_list(out);
    open_list(out, "points");
    for (int seat = 0; seat < game->seats; seat++)
        write_integer(out, NULL, high_deck_points(game, deal, seat));
    close_list(out);
    close_object(out);
}

void high_deck_describe(const void *state, seat_set viewers, struct writer *out)
{
    const struct high_deck *game = state;

    write_integer(out, "deal", game->deal + 1);
    describe_hands(game, viewers, out);
    write_seat(out, "to_play", game->phase == HIGH_DECK_PLAYING ? game->to_play : NOBODY);
    describe_trick("trick", &game->trick, out);
    describe_trick("last_trick", &game->last_trick, out);
    describe_teams(game, out);
    open_list(out, "sheet");
    for (int deal = 0; deal < high_deck_finished_deals(game); deal++)
        describe_deal(game, deal, out);
    close_list(out);
}

void high_deck_label(const void *state, move_t move, struct text *text)
{
    const struct high_deck *game = state;
    int card = move_field(move, 0);

    text_add(text, "%s %s, of the %s hierarchy%s.", game->trick.count ? "Play" : "Lead",
             high_card_names[card].name, hierarchy_names[hierarchy_of(card)],
             high_deck_is_dummy(game, game->to_play) ? ", from the dummy" : "");
}
