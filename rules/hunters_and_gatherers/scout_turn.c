/* A turn with the Scout: a special tile in place of the draw, a refused tile, and the shaman. */
#include "rules/hunters_and_gatherers/figures.h"
#include "rules/hunters_and_gatherers/scout.h"
#include "rules/tiles/decks.h"
#include "rules/tiles/fit.h"
#include "rules/tiles/laying.h"

static const struct field tile_fields[] = {
    {"seat", "Whose tile it is.", .kind = FIELD_INTEGER},
    {"tile", "The tile's id.", .kind = FIELD_STRING},
    {0},
};

const struct event_type deal_special_event = {"deal", "A seat was dealt a special tile.",
                                              tile_fields};
const struct event_type use_tile_event = {
    "use_tile", "A seat took up its special tile in place of drawing.", tile_fields};
const struct event_type refuse_tile_event = {
    "refuse_tile", "A seat's scout set the drawn tile aside.", tile_fields};

static struct scouting *scouting_of(const struct table *table)
{
    return &hunters_of(table)->scouting;
}

static void tell_tile(const struct event_type *type, int seat, const char *verb, int kind,
                      struct events *events)
{
    if (!events)
        return;

    const char *id = hunters_tile_id(kind);
    struct writer *out = event_open(events, type, ALL_SEATS);
    write_integer(out, "seat", seat);
    write_string(out, "tile", id);
    event_close(events, "Seat %d %s %s.", seat, verb, id);
}

/* Drawing */

static bool is_undealt(struct table *table, struct events *events)
{
    (void)events;
    return bag_count(&table->bag, 1 << PILE_SPECIAL) == SPECIAL_TILES;
}

static void deal(struct table *table, struct dice *dice, struct events *events)
{
    for (int dealt = 0; dealt < (table->seats == 2 ? 4 : table->seats); dealt++) {
        int kind = bag_draw(&table->bag, 1 << PILE_SPECIAL, dice);

        scouting_of(table)->specials[kind - FIRST_SPECIAL].owner = dealt % table->seats;
        tell_tile(&deal_special_event, dealt % table->seats, "is dealt", kind, events);
    }
    table_go_on(table, events);
}

static bool draw_set_aside(struct table *table, struct events *events)
{
    struct scouting *scouting = scouting_of(table);

    if (scouting->set_aside == NO_KIND)
        return false;
    table->drawn = scouting->set_aside;
    scouting->set_aside = NO_KIND;
    tell_tile(&draw_event, table->mover, "takes the tile that was set aside,", table->drawn,
              events);
    if (table_can_lay(table, table->drawn))
        return true;
    table_discard(table, table->drawn, events);
    table->drawn = NO_KIND;
    return false;
}

/* A refused tile is the next turn's. It comes back at once only if nothing in the bag fits. */
static void draw(struct table *table, struct dice *dice, struct events *events)
{
    if ((!scouting_of(table)->refused && draw_set_aside(table, events)) ||
        table_draw(table, 1 << PILE_LAND, dice, events) || draw_set_aside(table, events)) {
        table_stop_at(table, STEP_TILE);
    } else {
        table_go_to(table, step_without_tile(table), events);
    }
}

/* The scout */

static bool may_refuse(const struct table *table, struct refusal *why)
{
    const struct scouting *scouting = scouting_of(table);
    const struct special *scout = &scouting->specials[SCOUT_TILE];

    if (scout->owner != table->mover || scout->post == NOT_LAID)
        return refuse(why, "no_scout",
                      "Only a seat that has laid the scout, SC01, may refuse a tile.");
    if (table->drawn >= START_TILE)
        return refuse(why, "not_a_land_tile", "Only a land tile from the bag may be refused.");
    if (scouting->refused || scouting->set_aside != NO_KIND)
        return refuse(why, "already_refused", "One tile a turn may be refused. Lay this one.");
    return bag_count(&table->bag, 1 << PILE_LAND) > 0 ||
           refuse(why, "bag_empty", "The bag holds no other tile. Lay this one.");
}

static void list_tile_moves(const struct table *table, struct move_list *list)
{
    tile_step.list(table, list);
    if (!may_refuse(table, NULL))
        return;

    struct tile_hand choices = table_tile_choices(table);
    for (int i = 0; i < choices.count; i++)
        move_list_add(list, move_naming_tile(table, move_make(MOVE_REFUSE_TILE, 0, 0, 0, 0), 0,
                                             choices.kinds[i]));
}

static move_t random_tile_move(const struct table *table, struct dice *dice)
{
    return may_refuse(table, NULL) ? table_pick_listed(table, dice)
                                   : tile_step.random_move(table, dice);
}

static bool check_refusal(const struct table *table, move_t *move, struct refusal *why)
{
    return may_refuse(table, why) && check_named_tile(table, move, 0, why);
}

static void play_refusal(struct table *table, move_t move, struct events *events)
{
    if (table->drawn == NO_KIND)
        hand_take_up(table, move_optional_field(move, 0));
    tell_tile(&refuse_tile_event, table->mover, "refuses", table->drawn, events);
    scouting_of(table)->set_aside = table->drawn;
    scouting_of(table)->refused = true;
    table->drawn = NO_KIND;
    table_go_to(table, STEP_DRAW, events);
}

static void label_refusal(const struct table *table, move_t move, struct text *text)
{
    int kind = table->drawn == NO_KIND ? move_optional_field(move, 0) : table->drawn;

    text_add(text, "Refuse %s, and play the next tile.", hunters_tile_id(kind));
}

const struct move_rule refuse_tile_rule = {
    {"refuse_tile",
     "With the scout: sets the drawn tile aside, and draws another.",
     {HELD_TILE_FIELD(hunters_tile_id)}},
    check_refusal,
    play_refusal,
    label_refusal,
};

/* A special tile in place of the draw */

static const char *special_id(int special)
{
    return special < SHAMAN_TILE ? special_face(special)->id : NULL;
}

static bool may_use(const struct table *table, int special, struct refusal *why)
{
    if (!scout_in_hand(hunters_of(table), table->mover, special))
        return refuse_field(why, "tile", "not_in_hand", "Seat %d does not hold %s.", table->mover,
                            special_id(special));
    if (table->supply[table->mover][special_figure(special)] == 0)
        return refuse(why, "supply_empty", "%s must be manned, and seat %d has no %s left.",
                      special_id(special), table->mover,
                      hunters_figure_name(special_figure(special)));
    return table_can_lay(table, FIRST_SPECIAL + special) ||
           refuse(why, "fits_nowhere", "%s fits nowhere now. Pass to draw a tile.",
                  special_id(special));
}

static void list_uses(const struct table *table, struct move_list *list)
{
    for (int special = 0; special < SHAMAN_TILE; special++)
        if (scout_in_hand(hunters_of(table), table->mover, special) &&
            may_use(table, special, NULL))
            move_list_add(list, move_make(MOVE_USE_TILE, special, 0, 0, 0));
    move_list_add(list, move_pass());
}

static bool check_use(const struct table *table, move_t *move, struct refusal *why)
{
    return may_use(table, move_field(*move, 0), why);
}

static void play_use(struct table *table, move_t move, struct events *events)
{
    table->drawn = FIRST_SPECIAL + move_field(move, 0);
    tell_tile(&use_tile_event, table->mover, "takes up its special tile", table->drawn, events);
    table_stop_at(table, STEP_TILE);
}

static void label_use(const struct table *table, move_t move, struct text *text)
{
    static const char *const names[] = {"scout", "dug-out", "hunter", "agriculture"};

    (void)table;
    text_add(text, "Lay the %s tile, %s, in place of drawing.", names[move_field(move, 0)],
             special_id(move_field(move, 0)));
}

const struct move_rule use_tile_rule = {
    {"use_tile",
     "Takes up a special tile to lay. Pass to draw a tile instead.",
     {{"tile", "The special tile's id.", FIELD_CHOICE, .choice_name = special_id}}},
    check_use,
    play_use,
    label_use,
};

/* With no land tile left the game is over, and a special tile cannot put that off. */
static bool begin_start(struct table *table, struct events *events)
{
    bool land_left =
        table_tiles_to_come(table, 1 << PILE_LAND) > 0 || scouting_of(table)->set_aside != NO_KIND;

    return land_left && table_has_choice(table, events);
}

static bool next_turn(struct table *table, struct events *events)
{
    scouting_of(table)->refused = scouting_of(table)->recalled = false;
    return table_next_turn(table, events);
}

/* The seat that comes next must play a tile that has been set aside, whatever it holds. */
void scout_look_ahead(struct table *table, int waited_for)
{
    struct scouting *scouting = scouting_of(table);

    scouting->refused = scouting->recalled = false;
    if (table->mover == seat_after(waited_for, table->seats))
        table->drawn = scouting->set_aside;
    scouting->set_aside = NO_KIND;
}

static bool begin_shaman(struct table *table, struct events *events)
{
    return scouting_of(table)->specials[SHAMAN_TILE].owner == table->mover &&
           !scouting_of(table)->recalled && table_has_choice(table, events);
}

void scout_fill_box(struct box *box)
{
    static const struct step added[] = {
        {STEP_DEAL_SPECIALS, "deal_specials", is_undealt, .chance = deal},
        {STEP_START, "start", begin_start, .list = list_uses,
         .move_types = 1 << MOVE_USE_TILE | 1 << MOVE_PASS},
        {STEP_SHAMAN, "shaman", begin_shaman, .list = hunters_list_recalls,
         .move_types = 1 << MOVE_RECALL | 1 << MOVE_PASS, .phase = "recall"},
    };
    static const struct step replacing[] = {
        {STEP_DRAW, "draw", .chance = draw},
        {STEP_TILE, "tile", .list = list_tile_moves, .random_move = random_tile_move,
         .move_types = 1 << MOVE_PLACE_TILE | 1 << MOVE_REFUSE_TILE},
        {STEP_NEXT_TURN, "next_turn", .begin = next_turn},
    };

    BOX_ADD_STEPS(box, added);
    for (size_t i = 0; i < sizeof replacing / sizeof *replacing; i++)
        box_replace_step(box, &replacing[i]);
    box_add_set(box, hunters_tile_sets[SET_SPECIAL], FIRST_SPECIAL, PILE_SPECIAL);
    box->kinds[FIRST_SPECIAL + AGRICULTURE_TILE].restricted = true;
}
