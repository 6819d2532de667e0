#include "rules/tiles/hands.h"

const struct event_type dealt_event = {
    "dealt",
    "A seat drew a tile into its hand. Only that seat sees this.",
    (const struct field[]){{"seat", "Whose hand it is.", .kind = FIELD_INTEGER},
                           {"tile", "The tile's id.", .kind = FIELD_STRING},
                           {0}},
};

void hand_add(struct table *table, int seat, int kind)
{
    struct tile_hand *hand = &table->hands[seat];

    hand->kinds[hand->count++] = (uint8_t)kind;
    table->held++;
}

static int hand_find(const struct tile_hand *hand, int kind)
{
    for (int i = 0; i < hand->count; i++)
        if (hand->kinds[i] == kind)
            return i;
    return -1;
}

/* Unused entries are kept at 0, because a bot's search tells states apart by their bytes. */
static int hand_remove(struct table *table, int seat, int index)
{
    struct tile_hand *hand = &table->hands[seat];
    int kind = hand->kinds[index];

    hand->count--;
    memmove(hand->kinds + index, hand->kinds + index + 1, (size_t)(hand->count - index));
    hand->kinds[hand->count] = 0;
    table->held--;
    return kind;
}

void hand_take_up(struct table *table, int kind)
{
    table->drawn = hand_remove(table, table->mover, hand_find(&table->hands[table->mover], kind));
}

/* Dealing */

static void fill_hand(struct table *table, int seat, int size, unsigned piles, struct dice *dice,
                      struct events *events)
{
    for (int kind; table->hands[seat].count < size &&
                   (kind = bag_draw(&table->bag, piles, dice)) != NO_KIND;) {
        hand_add(table, seat, kind);
        if (!events)
            continue;

        const char *id = table_shape(table, kind)->tile->id;
        struct writer *out = event_open(events, &dealt_event, seat_only(seat));
        write_integer(out, "seat", seat);
        write_string(out, "tile", id);
        event_close(events, "Seat %d takes %s into its hand.", seat, id);
    }
}

static void deal(struct table *table, struct dice *dice, struct events *events)
{
    unsigned piles = table_open_piles(table);

    for (int i = 0; piles & ONLY_MAIN_PILE && i < table->seats; i++)
        fill_hand(table, (table->mover + i) % table->seats, table->hand_size, piles, dice, events);
    table_go_on(table, events);
}

const struct step deal_step = {STEP_DEAL, "deal", .chance = deal};

/* A tile that fits nowhere stays in the hand for as long as another one fits. */
static bool redraw_hand_until_fit(struct table *table, unsigned piles, struct dice *dice,
                                  struct events *events)
{
    const struct tile_hand *hand = &table->hands[table->mover];

    for (;;) {
        fill_hand(table, table->mover, table->hand_size, piles, dice, events);
        if (hand->count == 0)
            return false;
        if (table_mover_can_lay(table))
            return true;
        while (hand->count > 0)
            table_discard(table, hand_remove(table, table->mover, 0), events);
    }
}

bool table_draw_from_hand(struct table *table, unsigned piles, struct dice *dice,
                          struct events *events)
{
    if (moves_name_tiles(table))
        return redraw_hand_until_fit(table, piles, dice, events);
    if (table->hands[table->mover].count == 0)
        return table_draw_from_bag(table, piles, dice, events);
    table->drawn = hand_remove(table, table->mover, 0);
    return table_redraw_until_fit(table, piles, dice, events);
}

void table_draw_main(struct table *table, struct dice *dice, struct events *events)
{
    if (table_draw(table, ONLY_MAIN_PILE, dice, events))
        table_stop_at(table, STEP_TILE);
    else
        table_go_to(table, step_without_tile(table), events);
}

/* Choosing a tile */

struct tile_hand table_tile_choices(const struct table *table)
{
    const struct tile_hand *hand = &table->hands[table->mover];
    struct tile_hand choices = {0};

    if (table->drawn != NO_KIND)
        return (struct tile_hand){1, {(uint8_t)table->drawn}};
    for (int i = 0; moves_name_tiles(table) && i < hand->count; i++)
        if (hand_find(&choices, hand->kinds[i]) < 0)
            choices.kinds[choices.count++] = hand->kinds[i];
    return choices;
}

bool check_named_tile(const struct table *table, move_t *move, int index, struct refusal *why)
{
    struct tile_hand choices = table_tile_choices(table);
    int kind = move_optional_field(*move, index);
    char buffer[REFUSAL_DETAIL_SIZE];

    if (kind == LEFT_OUT && choices.count == 1)
        kind = choices.kinds[0];
    if (hand_find(&choices, kind) >= 0) {
        *move = move_naming_tile(table, *move, index, kind);
        return true;
    }

    struct text ids = text_in(buffer, sizeof buffer);
    for (int i = 0; i < choices.count; i++)
        text_add(&ids, "%s%s", i ? " or " : "", table_shape(table, choices.kinds[i])->tile->id);
    if (kind == LEFT_OUT)
        return refuse_field(why, "tile", "tile_not_named", "Say which tile you mean: %s.", buffer);
    return refuse_field(why, "tile", "not_in_hand", "Seat %d has no %s to play now, but %s.",
                        table->mover, tile_numbered(table->game->sets, kind)->id, buffer);
}

/* Secrets */

bool table_has_secrets(const void *state)
{
    return ((const struct table *)state)->hand_size > 0;
}

/* Whatever is hidden comes to light in a step of luck, and never by a move. */
bool table_reveals(const void *state, move_t move)
{
    (void)state;
    (void)move;
    return false;
}

static int return_hand(struct table *table, int seat)
{
    int count = table->hands[seat].count;

    while (table->hands[seat].count > 0) {
        int kind = hand_remove(table, seat, 0);

        pile_put(&table->bag, table_shape(table, kind)->pile, kind, 1);
    }
    return count;
}

void table_redeal(void *state, seat_set viewers, struct dice *dice)
{
    struct table *table = state;
    int sizes[MAX_TILE_SEATS] = {0};

    /* Everyone can read a deck in the options, and so work out every hand. */
    if (table->held == 0 || table->bag.piles[MAIN_PILE].stacked)
        return;
    for (int seat = 0; seat < table->seats; seat++)
        if (!seat_in(viewers, seat))
            sizes[seat] = return_hand(table, seat);

    /* A mover who is choosing a tile is known to hold one that fits. */
    unsigned piles = table_open_piles(table);
    bool choosing = table->actor >= 0 && table->step->number == STEP_TILE;
    fill_hand(table, table->mover, sizes[table->mover], piles, dice, NULL);
    while (choosing && sizes[table->mover] > 0 && !table_mover_can_lay(table))
        fill_hand(table, table->mover, return_hand(table, table->mover), piles, dice, NULL);

    for (int seat = 0; seat < table->seats; seat++)
        fill_hand(table, seat, sizes[seat], piles, dice, NULL);
}

/* Looking ahead */

bool table_can_look_ahead(const void *state, int seat)
{
    const struct table *table = state;

    return table->actor >= 0 && seat != table->mover && table->hands[seat].count > 0;
}

void table_look_ahead(void *state, int seat)
{
    struct table *table = state;
    int waited_for = table->mover;

    table->mover = seat;
    table->drawn = NO_KIND;
    table_stop_at(table, STEP_TILE);
    if (table->game->look_ahead)
        table->game->look_ahead(table, waited_for);
    if (table->drawn == NO_KIND && !moves_name_tiles(table))
        table->drawn = hand_remove(table, seat, 0);
}
