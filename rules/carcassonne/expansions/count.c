/* The Count: followers wait in the City, and ride out to features as they are scored. */
#include "rules/carcassonne/scoring.h"
#include "rules/carcassonne/turn.h"
#include "rules/tiles/estimate.h"
#include "rules/tiles/tile_table.h"

/* Stored games hold these numbers. */
enum { ID = 5, MOVE_ENTER_CITY = 7, MOVE_COUNT = 8, MOVE_REDEPLOY = 9, OPTION_FINAL_REDEPLOY = 9 };
enum { REDEPLOY_ANY_QUARTER, REDEPLOY_MARKET_ONLY };

enum {
    STEP_REDEPLOY = STEP_SCORING - 2,
    STEP_ENTER_CITY = STEP_AFTER_SCORING,
    STEP_COUNT,
    STEP_LAST_REDEPLOY = STEP_END - 2,
};

static const struct tile tiles[] = {
    TILE("CO01", 1, {ROAD(W), FIELD(NN | ENE | WNW), FIELD(SSW | WSW)}, .look = "capital_0_0"),
    TILE("CO02", 1, {FIELD(NN | ENE | WNW)}, .look = "capital_1_0"),
    TILE("CO03", 1, {FIELD(NN | ENE | WNW)}, .look = "capital_2_0"),
    TILE("CO04", 1, {ROAD(N), FIELD(NNW | WNW), FIELD(NNE | EE | SSE)}, .look = "capital_3_0"),
    TILE("CO05", 1, {FIELD(NNW | SSW | WW)}, .look = "capital_0_1"),
    TILE("CO06", 1, {{0}}, .look = "capital_1_1"),
    TILE("CO07", 1, {{0}}, .look = "capital_2_1"),
    TILE("CO08", 1, {FIELD(NNE | EE | SSE)}, .look = "capital_3_1"),
    TILE("CO09", 1, {CITY(S), FIELD(NNW | ESE | WW, .borders = S)}, .look = "capital_0_2"),
    TILE("CO10", 1, {FIELD(ESE | SS | WSW)}, .look = "capital_1_2"),
    TILE("CO11", 1, {ROAD(S), FIELD(ESE | SSE), FIELD(SSW | WSW)}, .look = "capital_2_2"),
    TILE("CO12", 1, {CITY(E), FIELD(NNE | SS | WSW, .borders = E)}, .look = "capital_3_2"),
};

enum { TILE_COUNT = sizeof tiles / sizeof *tiles };

enum { CASTLE, BLACKSMITH, CATHEDRAL, MARKET, QUARTERS };
enum { COLUMNS = 4, WEST_END = -2, NORTH_END = -1 };

static const struct choice quarter_choices[] = {
    {"castle", "For cities."},
    {"blacksmith", "For roads."},
    {"cathedral", "For cloisters."},
    {"market", "For fields."},
    {0},
};

/* What each quarter serves, and the square on which its figures are shown. */
static const struct {
    const struct terrain *terrain;
    int x, y;
} quarters[QUARTERS] = {
    {&carcassonne_city, -1, -1},
    {&carcassonne_road, -1, 1},
    {&carcassonne_cloister, 0, 1},
    {&carcassonne_field, 0, -1},
};

struct town {
    uint8_t waiting[QUARTERS][MAX_TILE_SEATS][MAX_FIGURE_KINDS];
    int count;    /* the quarter that he is in */
    seat_set out; /* who is done with the present round of redeploying */
};

static struct town *town_of(const struct carcassonne *game)
{
    return expansion_state(game, ID);
}

#define QUARTER_FIELD                                                                              \
    {                                                                                              \
        "quarter", "A quarter of the City.", FIELD_CHOICE, .choices = quarter_choices              \
    }

static const struct field quarter_fields[] = {QUARTER_FIELD, X_FIELD, Y_FIELD, {0}};

static const struct field waiting_fields[] = {
    {"seat", "Whose follower it is.", .kind = FIELD_INTEGER},
    {"figure", "Its kind.", .kind = FIELD_STRING},
    QUARTER_FIELD,
    {0},
};

static const struct event_type enter_city_event = {"enter_city", "A follower entered the City.",
                                                   waiting_fields};
static const struct event_type redeploy_event = {
    "redeploy", "A follower left the City. A place_figure event says where to.", waiting_fields};
static const struct event_type move_count_event = {"move_count", "The Count moved.",
                                                   (const struct field[]){QUARTER_FIELD, {0}}};

/* A field's choices have no gaps, so these are all kinds of figure up to the last follower. */
static const char *follower_name(int kind)
{
    for (int later = kind; later < MAX_FIGURE_KINDS; later++)
        if (carcassonne_declared.figure_kinds[later].strength > 0)
            return carcassonne_figure_name(kind);
    return NULL;
}

static bool may_wait_in(int kind, int quarter, struct refusal *why)
{
    const struct expansion_figure *figure = carcassonne_declared.figures[kind];

    if (!figure || figure->strength == 0)
        return refuse_field(why, "figure", "wrong_terrain", "Only a follower may enter the City.");
    return !figure->stands_on || figure->stands_on(quarters[quarter].terrain) ||
           refuse(why, "wrong_terrain", "The %s cannot stand on a %s, so it cannot enter the %s.",
                  figure->name, quarters[quarter].terrain->name, quarter_choices[quarter].name);
}

static void tell_follower(const struct table *table, const struct event_type *type, int kind,
                          int quarter, struct events *events)
{
    if (!events)
        return;

    struct writer *out = event_open(events, type, ALL_SEATS);
    write_integer(out, "seat", table->actor);
    write_string(out, "figure", follower_name(kind));
    write_string(out, "quarter", quarter_choices[quarter].name);
    event_close(events, "Seat %d's %s %s the %s.", table->actor, figure_phrase(table, kind).chars,
                type == &enter_city_event ? "enters" : "leaves", quarter_choices[quarter].name);
}

static bool is_open(const struct table *table, int quarter, struct refusal *why)
{
    return quarter != MARKET || carcassonne_of(table)->options[OPTION_FARMS] != FARMS_NONE ||
           refuse(why, "no_farms", "This game is played without farms, so the market is closed.");
}

/* Entering the City */

static void list_entries(const struct table *table, struct move_list *list)
{
    for (int kind = 0; kind < table->figure_kind_count; kind++)
        for (int quarter = 0; quarter < QUARTERS; quarter++)
            if (table->supply[table->actor][kind] > 0 && may_wait_in(kind, quarter, NULL) &&
                is_open(table, quarter, NULL))
                move_list_add(list, move_make(MOVE_ENTER_CITY, kind, quarter, 0, 0));
    move_list_add(list, move_pass());
}

static bool begin_entering(struct table *table, struct events *events)
{
    seat_set paid = carcassonne_of(table)->paid;
    return paid && !seat_in(paid, table->mover) && table_has_choice(table, events);
}

static bool check_entry(const struct table *table, move_t *move, struct refusal *why)
{
    return check_supply(table, move_field(*move, 0), why) &&
           may_wait_in(move_field(*move, 0), move_field(*move, 1), why) &&
           is_open(table, move_field(*move, 1), why);
}

static void play_entry(struct table *table, move_t move, struct events *events)
{
    int kind = move_field(move, 0);
    int quarter = move_field(move, 1);

    table->supply[table->actor][kind]--;
    town_of(carcassonne_of(table))->waiting[quarter][table->actor][kind]++;
    tell_follower(table, &enter_city_event, kind, quarter, events);
    table_stop_at(table, STEP_COUNT);
}

static void label_entry(const struct table *table, move_t move, struct text *text)
{
    text_add(text, "Send %s %s to the %s.", article(figure_kind(table, move_field(move, 0))->name),
             figure_phrase(table, move_field(move, 0)).chars,
             quarter_choices[move_field(move, 1)].name);
}

static const struct move_rule enter_city_rule = {
    {"enter_city",
     "Puts a follower from the supply in a quarter of the City.",
     {{"figure", "The kind of figure.", FIELD_CHOICE, .choice_name = follower_name},
      QUARTER_FIELD}},
    check_entry,
    play_entry,
    label_entry,
};

/* Moving the Count */

/* This step is reached only by entering the City. */
static bool skip(struct table *table, struct events *events)
{
    (void)table;
    (void)events;
    return false;
}

static bool count_may_go(const struct table *table, int quarter, struct refusal *why)
{
    if (quarter == town_of(carcassonne_of(table))->count)
        return refuse(why, "count_already_there",
                      "The Count is in the %s already. Choose another quarter, or pass.",
                      quarter_choices[quarter].name);
    return is_open(table, quarter, why);
}

static void list_count_moves(const struct table *table, struct move_list *list)
{
    for (int quarter = 0; quarter < QUARTERS; quarter++)
        if (count_may_go(table, quarter, NULL))
            move_list_add(list, move_make(MOVE_COUNT, quarter, 0, 0, 0));
    move_list_add(list, move_pass());
}

static bool check_count_move(const struct table *table, move_t *move, struct refusal *why)
{
    return count_may_go(table, move_field(*move, 0), why);
}

static void play_count_move(struct table *table, move_t move, struct events *events)
{
    const char *name = quarter_choices[move_field(move, 0)].name;

    town_of(carcassonne_of(table))->count = move_field(move, 0);
    if (events) {
        write_string(event_open(events, &move_count_event, ALL_SEATS), "quarter", name);
        event_close(events, "Seat %d moves the Count to the %s.", table->actor, name);
    }
    table_go_on(table, events);
}

static void label_count_move(const struct table *table, move_t move, struct text *text)
{
    (void)table;
    text_add(text, "Move the Count to the %s.", quarter_choices[move_field(move, 0)].name);
}

static const struct move_rule move_count_rule = {
    {"move_count",
     "Moves the Count to another quarter, which nobody may then leave.",
     {QUARTER_FIELD}},
    check_count_move,
    play_count_move,
    label_count_move,
};

/* Redeploying */

static bool is_last_round(const struct table *table)
{
    return table->step->number == STEP_LAST_REDEPLOY;
}

/* The quarter that serves a feature, or QUARTERS. */
static int quarter_for(const struct board *board, int feature)
{
    int quarter = 0;

    while (quarter < QUARTERS && quarters[quarter].terrain != segment_terrain(board, feature))
        quarter++;
    return quarter;
}

static inline bool may_leave(const struct table *table, int quarter, int kind, struct refusal *why)
{
    const struct carcassonne *game = carcassonne_of(table);
    const char *name = quarter_choices[quarter].name;

    if (town_of(game)->waiting[quarter][table->actor][kind] == 0)
        return refuse(why, "quarter_empty", "Seat %d has no %s in the %s.", table->actor,
                      figure_phrase(table, kind).chars, name);
    if (town_of(game)->count == quarter)
        return refuse(why, "count_in_quarter", "Nobody leaves the %s while the Count is there.",
                      name);
    return !is_last_round(table) || quarter == MARKET ||
           game->options[OPTION_FINAL_REDEPLOY] != REDEPLOY_MARKET_ONLY ||
           refuse(why, "market_only", "At the end of this game, followers leave only the market.");
}

static bool is_within_reach(const struct carcassonne *game, int feature)
{
    FOR_EACH_SEGMENT (segment, &game->table.board, feature)
        if (carcassonne_may_enter(game, board_nodes(&game->table.board)[segment].tile, NULL))
            return true;
    return false;
}

static bool is_about_to_score(const struct table *table, int feature)
{
    if (is_last_round(table))
        return !feature_is_complete(&table->board, feature);

    struct feature_set due = carcassonne_due_features(carcassonne_of(table));
    for (int i = 0; i < due.count; i++)
        if (due.roots[i] == feature)
            return true;
    return false;
}

static void list_redeploys_to(const struct table *table, int feature, struct move_list *list)
{
    const struct board *board = &table->board;
    int quarter = quarter_for(board, feature);

    for (int kind = 0; quarter < QUARTERS && kind < table->figure_kind_count; kind++)
        if (may_leave(table, quarter, kind, NULL) &&
            is_within_reach(carcassonne_of(table), feature))
            move_list_add(list, move_figure_to(board, MOVE_REDEPLOY, kind,
                                               feature_first_segment(board, feature)));
}

static bool has_anyone_to_send(const struct table *table)
{
    for (int quarter = 0; quarter < QUARTERS; quarter++)
        for (int kind = 0; kind < table->figure_kind_count; kind++)
            if (may_leave(table, quarter, kind, NULL))
                return true;
    return false;
}

static void list_redeploys(const struct table *table, struct move_list *list)
{
    const struct board *board = &table->board;

    if (!is_last_round(table)) {
        struct feature_set due = carcassonne_due_features(carcassonne_of(table));

        for (int i = 0; i < due.count; i++)
            list_redeploys_to(table, due.roots[i], list);
    } else if (has_anyone_to_send(table)) {
        for (int segment = 0; segment < board->segment_count; segment++)
            if (feature_of(board, segment) == segment && is_about_to_score(table, segment))
                list_redeploys_to(table, segment, list);
    }
    move_list_add(list, move_pass());
}

/* Makes the actor the first seat, from this one on, that has not passed and has a move. Returns
 * false if there is none. */
static bool find_actor(struct table *table, int seat)
{
    struct town *town = town_of(carcassonne_of(table));

    for (int i = 0; i < table->seats; i++, seat = seat_after(seat, table->seats)) {
        table->actor = seat;
        if (!seat_in(town->out, seat) && table_has_choice(table, NULL))
            return true;
        town->out |= seat_only(seat);
    }
    town->out = NO_SEATS;
    return false;
}

static bool begin_redeploying(struct table *table, struct events *events)
{
    (void)events;
    town_of(carcassonne_of(table))->out = NO_SEATS;
    return (is_last_round(table) || carcassonne_has_due_features(carcassonne_of(table))) &&
           find_actor(table, seat_after(table->last_mover, table->seats));
}

static void pass_redeploying(struct table *table, struct events *events)
{
    town_of(carcassonne_of(table))->out |= seat_only(table->actor);
    if (!find_actor(table, table->actor))
        table_go_on(table, events);
}

static bool check_redeploy(const struct table *table, move_t *move, struct refusal *why)
{
    const struct board *board = &table->board;
    int kind = move_field(*move, 0);
    int segment;

    if (!check_segment(board, move, 1, &segment, why))
        return false;

    int feature = feature_of(board, segment);
    if (quarter_for(board, feature) == QUARTERS)
        return refuse(why, "wrong_terrain", "No quarter sends followers to %s.",
                      segment_phrase(board, segment).chars);
    if (!is_about_to_score(table, feature))
        return refuse(why, "not_being_scored",
                      "A follower may go only where points are about to be paid, not to %s.",
                      segment_phrase(board, segment).chars);
    if (!is_within_reach(carcassonne_of(table), feature))
        return refuse(why, "tile_barred", "No figure may enter the only tile of %s.",
                      segment_phrase(board, segment).chars);
    *move = move_figure_to(board, MOVE_REDEPLOY, kind, feature_first_segment(board, feature));
    return may_leave(table, quarter_for(board, feature), kind, why);
}

/* During a turn, a seat sends as many followers as it likes before the next seat acts. In the last
 * round, the seats take turns to send one. */
static void play_redeploy(struct table *table, move_t move, struct events *events)
{
    struct figure figure = move_figure(table, move);
    int quarter = quarter_for(&table->board, figure.segment);

    town_of(carcassonne_of(table))->waiting[quarter][figure.seat][figure.kind]--;
    table->supply[figure.seat][figure.kind]++;
    tell_follower(table, &redeploy_event, figure.kind, quarter, events);
    figure_place(table, figure, events);
    if (!find_actor(table,
                    is_last_round(table) ? seat_after(table->actor, table->seats) : table->actor))
        table_go_on(table, events);
}

static const struct move_rule redeploy_rule = {
    {"redeploy", "Sends a follower from the City to a feature that is about to be scored.",
     FIGURE_MOVE_FIELDS(follower_name)},
    check_redeploy,
    play_redeploy,
    label_place_figure,
};

/* A follower in the City comes out when that pays, until the last round begins. */
static int followers_in_town(const struct carcassonne *game, int seat)
{
    int waiting = 0;

    for (int quarter = 0; quarter < QUARTERS; quarter++)
        for (int kind = 0; kind < game->table.figure_kind_count; kind++)
            waiting += town_of(game)->waiting[quarter][seat][kind];
    return waiting;
}

static void add_prospects(const struct carcassonne *game, struct prospects *prospects)
{
    for (int seat = 0; seat < game->table.seats; seat++)
        prospects->seats[seat][SEAT_IN_TOWN] = (float)followers_in_town(game, seat) / 2;
}

static void estimate(const struct carcassonne *game, float turns, float *scores)
{
    const float first_worth = 5;
    const struct table *table = &game->table;

    for (int seat = 0; table->step->number < STEP_LAST_REDEPLOY && seat < table->seats; seat++)
        scores[seat] += worth_in_hand(followers_in_town(game, seat), first_worth, turns + 10);
}

/* Setting up, showing and storing */

static const struct step steps[] = {
    {STEP_REDEPLOY, "redeploy", begin_redeploying, .list = list_redeploys, .pass = pass_redeploying,
     .move_types = 1 << MOVE_REDEPLOY | 1 << MOVE_PASS},
    {STEP_ENTER_CITY, "enter_city", begin_entering, .list = list_entries,
     .move_types = 1 << MOVE_ENTER_CITY | 1 << MOVE_PASS},
    {STEP_COUNT, "count", skip, .list = list_count_moves,
     .move_types = 1 << MOVE_COUNT | 1 << MOVE_PASS},
    {STEP_LAST_REDEPLOY, "last_redeploy", begin_redeploying, .list = list_redeploys,
     .pass = pass_redeploying, .move_types = 1 << MOVE_REDEPLOY | 1 << MOVE_PASS,
     .phase = "redeploy"},
    {0},
};

static bool check_deck_tile(const struct setup *setup, const struct tile *tile, struct refusal *why)
{
    (void)setup;
    return refuse_field(why, "deck", "tile_not_in_game",
                        "%s is a part of the City, and is never drawn. Take it out of the deck.",
                        tile->id);
}

static void adjust_box(const struct setup *setup, int first, struct box *box)
{
    (void)setup;
    /* A tile that was to open the game makes way, to the east of the City's first row. */
    for (int i = 0; i < box->opening_count; i++)
        box->opening[i].at = (struct placement){WEST_END + COLUMNS + i, NORTH_END, 0};
    for (int i = 0; i < TILE_COUNT; i++) {
        box->kinds[first + i].copies = 0;
        box_add_opening(box, first + i, WEST_END + i % COLUMNS, NORTH_END + i / COLUMNS);
    }
}

static void start(struct carcassonne *game)
{
    game->town_end = game->table.opening_count;
    game->town_start = game->town_end - TILE_COUNT;
    town_of(game)->count = CASTLE;
}

static void show_in(int quarter, const char *name, int seat, const struct piece_output *output)
{
    output_add_figure(output, (struct other_figure){name, seat, quarters[quarter].x,
                                                    quarters[quarter].y, .beside = -1,
                                                    .quarter = quarter_choices[quarter].name});
}

static void other_figures(const struct carcassonne *game, const struct piece_output *output)
{
    show_in(town_of(game)->count, "count", NOBODY, output);
    for (int quarter = 0; quarter < QUARTERS; quarter++)
        for (int seat = 0; seat < game->table.seats; seat++)
            for (int kind = 0; kind < game->table.figure_kind_count; kind++)
                for (int i = 0; i < town_of(game)->waiting[quarter][seat][kind]; i++)
                    show_in(quarter, follower_name(kind), seat, output);
}

static void describe(const struct carcassonne *game, struct writer *out)
{
    (void)game;
    open_list(out, "quarters");
    for (int quarter = 0; quarter < QUARTERS; quarter++) {
        open_object(out, NULL);
        write_string(out, "quarter", quarter_choices[quarter].name);
        write_integer(out, "x", quarters[quarter].x);
        write_integer(out, "y", quarters[quarter].y);
        close_object(out);
    }
    close_list(out);
}

static void save_quarter(const struct carcassonne *game, int quarter, struct packer *out)
{
    for (int seat = 0; seat < game->table.seats; seat++) {
        for (int kind = 0; kind < game->table.figure_kind_count; kind++) {
            int waiting = town_of(game)->waiting[quarter][seat][kind];

            if (waiting == 0)
                continue;
            pack(out, waiting);
            pack(out, quarter);
            pack(out, seat);
            pack(out, kind);
        }
    }
}

static void save(const struct carcassonne *game, struct packer *out)
{
    pack(out, town_of(game)->count);
    pack(out, (int32_t)town_of(game)->out);
    for (int quarter = 0; quarter < QUARTERS; quarter++)
        save_quarter(game, quarter, out);
    pack(out, 0);
}

static void load(struct carcassonne *game, struct unpacker *in)
{
    struct table *table = &game->table;
    struct town *town = town_of(game);

    town->count = unpack(in, 0, QUARTERS - 1);
    town->out = (seat_set)unpack(in, 0, (1 << table->seats) - 1);
    for (int waiting; (waiting = unpack(in, 0, UINT8_MAX)) > 0;) {
        int quarter = unpack(in, 0, QUARTERS - 1);
        int seat = unpack(in, 0, table->seats - 1);
        int kind = unpack(in, 0, table->figure_kind_count - 1);

        in->failed |= !may_wait_in(kind, quarter, NULL) || waiting > table->supply[seat][kind];
        if (in->failed)
            return;
        town->waiting[quarter][seat][kind] += waiting;
        table->supply[seat][kind] -= waiting;
    }
}

static const struct expansion_move moves[] = {
    {MOVE_ENTER_CITY, .rule = &enter_city_rule},
    {MOVE_COUNT, .rule = &move_count_rule},
    {MOVE_REDEPLOY, .rule = &redeploy_rule},
    {0},
};

static const struct choice final_redeploy[] = {
    {"any_quarter", "At the end, followers may leave every quarter but the Count's."},
    {"market_only", "At the end, followers may leave only the market, for the fields."},
    {0},
};

static const struct expansion_option options[] = {
    {OPTION_FINAL_REDEPLOY,
     {"final_redeploy", "Which followers may leave the City before the final scoring.",
      FIELD_CHOICE, .choices = final_redeploy}},
    {0},
};

static const struct event_type *const event_types[] = {&enter_city_event, &move_count_event,
                                                       &redeploy_event, NULL};

static const struct field state_fields[] = {
    {"quarters", "With the Count: the square on which each quarter of the City is shown.",
     FIELD_OBJECT, FIELD_LIST, .optional = true, .fields = quarter_fields},
    {0},
};

const struct expansion count_expansion = {
    ID,
    "The Count: followers wait in the City, and ride out to features as they score.",
    TILE_SET("count", tiles),
    .moves = moves,
    .options = options,
    .events = event_types,
    .state_fields = state_fields,
    .steps = steps,
    .state_size = sizeof(struct town),
    .check_deck_tile = check_deck_tile,
    .estimate = estimate,
    .add_prospects = add_prospects,
    .adjust_box = adjust_box,
    .start = start,
    .other_figures = other_figures,
    .describe = describe,
    .save = save,
    .load = load,
};
