/* The Tower: floors that capture the followers in their reach, and what becomes of prisoners. */
#include <stdlib.h>

#include "rules/carcassonne/estimate.h"
#include "rules/carcassonne/turn.h"
#include "rules/tiles/estimate.h"
#include "rules/tiles/tile_table.h"
#include "rules/tiles/walk.h"

/* Stored games hold these numbers. */
enum { ID = 8, FLOOR = 5 };
enum { MOVE_PLACE_FLOOR = 11, MOVE_CAPTURE = 12, MOVE_EXCHANGE = 13, MOVE_RANSOM = 14 };

enum { STEP_CAPTURE = STEP_FIGURE + 3, STEP_EXCHANGE };

DEFINE_TERRAIN(tower, .look = "watchtower", .closing = CLOSES_NEVER, .never_pays = true);

#define TOWER(...) SEGMENT(&terrain_tower, __VA_ARGS__)

static const struct tile tiles[] = {
    TILE("TO01", 2, {CITY(N), FIELD(EE | SS | WW, .borders = N), TOWER(T)}),
    TILE("TO02", 1, {FIELD(NN | EE | SS | WW), TOWER(T)}),
    TILE("TO03", 1, {CLOISTER(C), FIELD(NN | EE | SS | WW), TOWER(T)}),
    TILE("TO04", 1, {ROAD(S), ROAD(W), FIELD(NN | EE | SSE | WNW), FIELD(SSW | WSW), TOWER(T)}),
    TILE("TO05", 1,
         {ROAD(N), ROAD(E), ROAD(W), FIELD(NNW | WNW), FIELD(NNE | ENE), FIELD(ESE | SS | WSW),
          TOWER(T)}),
    TILE("TO06", 1,
         {ROAD(N | W), ROAD(E | S), FIELD(NNW | WNW), FIELD(NNE | ENE | SSW | WSW),
          FIELD(ESE | SSE), TOWER(T)}),
    TILE("TO07", 1,
         {ROAD(N), ROAD(E), ROAD(S), ROAD(W), FIELD(NNW | WNW), FIELD(NNE | ENE), FIELD(ESE | SSE),
          FIELD(SSW | WSW), TOWER(T)}),
    TILE("TO08", 1,
         {CITY(E | W), ROAD(N | S), FIELD(NNW, .borders = E), FIELD(NNE, .borders = E),
          FIELD(SSE, .borders = E), FIELD(SSW, .borders = E), TOWER(T)}),
    TILE(
        "TO09", 1,
        {CITY(N), ROAD(S), FIELD(EE | SSE, .borders = N), FIELD(SSW | WW, .borders = N), TOWER(T)}),
    TILE("TO10", 1,
         {CITY(N), ROAD(S | W), FIELD(EE | SSE | WNW, .borders = N), FIELD(SSW | WSW), TOWER(T)}),
    TILE("TO11", 1,
         {CITY(N), ROAD(E | W), FIELD(ENE, .borders = N), FIELD(ESE | SS | WSW),
          FIELD(WNW, .borders = N), TOWER(T)}),
    TILE("TO12", 1, {CITY(N | W), FIELD(EE | SS, .borders = N), TOWER(T)}),
    TILE("TO13", 1,
         {CITY(N | W), ROAD(E), FIELD(ENE, .borders = N), FIELD(ESE, .borders = N),
          FIELD(SS, .borders = N), TOWER(T)}),
    TILE("TO14", 1, {CITY(N), CITY(W), FIELD(EE | SS, .borders = N | W), TOWER(T)}),
    TILE("TO15", 1,
         {CITY(N), CITY(S), ROAD(E | W), FIELD(ENE | WNW, .borders = N),
          FIELD(ESE | WSW, .borders = S), TOWER(T)}),
    TILE("TO16", 1,
         {CITY(N | E | W), ROAD(S), FIELD(SSE, .borders = N), FIELD(SSW, .borders = N), TOWER(T)}),
    TILE("TO17", 1,
         {CITY(N | E | W, .marks = {&carcassonne_pennant}), CITY(S), FIELD(I1, .borders = N | S),
          TOWER(T)}),
};

enum { RANSOM_POINTS = 3, MAX_FLOORS = 30 };

static const int floors_by_seats[MAX_TILE_SEATS + 1] = {[2] = 10, 9, 7, 6, 5};

struct towers {
    int floor_count;
    struct built_floor {
        uint16_t tile;
        uint8_t seat;
    } floors[MAX_FLOORS];
    uint8_t prisoners[MAX_TILE_SEATS][MAX_TILE_SEATS]
                     [MAX_FIGURE_KINDS]; /* by captor, owner, kind */
    /* In this turn: whether the newest floor has yet to capture; the seat with which the mover must
     * exchange, or NOBODY; whether the mover has paid a ransom. */
    bool may_capture;
    int exchange_with;
    bool ransomed;
};

static struct towers *state_of(const struct table *table)
{
    return expansion_state(carcassonne_of(table), ID);
}

/* Towers */

/* The tower of a laid tile, or -1. A tower is always its tile's last segment. */
static int tower_on(const struct board *board, int tile)
{
    const struct laid *laid = &board_tiles(board)[tile];
    int last = laid_end(board, laid) - 1;

    return last >= laid->first &&
                   laid_face(board, laid)->segments[last - laid->first].terrain == &terrain_tower
               ? last
               : -1;
}

static int height_of(const struct table *table, int tile)
{
    int height = 0;

    for (int i = 0; i < state_of(table)->floor_count; i++)
        height += state_of(table)->floors[i].tile == tile;
    return height;
}

static bool is_in_reach(const struct laid *tower, int height, const struct laid *laid)
{
    return (laid->x == tower->x || laid->y == tower->y) &&
           abs(laid->x - tower->x) + abs(laid->y - tower->y) <= height;
}

static bool is_tower(const struct carcassonne *game, int segment)
{
    return segment_terrain(&game->table.board, segment) == &terrain_tower;
}

static bool may_stand(const struct carcassonne *game, int kind, int segment, struct refusal *why)
{
    (void)kind;
    return !is_tower(game, segment) ||
           height_of(&game->table, board_nodes(&game->table.board)[segment].tile) > 0 ||
           refuse(why, "tower_has_no_floor",
                  "A follower may go on a tower only once it has a floor.");
}

static void tile_laid(struct carcassonne *game, struct events *events)
{
    struct towers *state = state_of(&game->table);

    (void)events;
    state->may_capture = false;
    state->exchange_with = NOBODY;
    state->ransomed &= game->turn_tiles > 1;
}

static const struct event_type place_floor_event = {
    "place_floor",
    "A seat added a floor to a tower.",
    (const struct field[]){{"seat", "Who built it.", .kind = FIELD_INTEGER},
                           X_FIELD,
                           Y_FIELD,
                           {"floors", "How many the tower now has.", .kind = FIELD_INTEGER},
                           {0}},
};

static bool check_floor(const struct table *table, move_t *move, struct refusal *why)
{
    int tile = move_tile(&table->board, *move);

    if (!check_supply(table, FLOOR, why))
        return false;
    if (tile == NO_TILE || tower_on(&table->board, tile) < 0)
        return refuse(why, "no_tower", "No tower stands at %d,%d.", move_field(*move, 0),
                      move_field(*move, 1));
    return !feature_is_manned(&table->board, tower_on(&table->board, tile)) ||
           refuse(why, "tower_closed",
                  "A follower stands on that tower, so it takes no more floors.");
}

static void add_floor(struct table *table, int tile, int seat)
{
    struct towers *state = state_of(table);

    table->supply[seat][FLOOR]--;
    state->floors[state->floor_count++] = (struct built_floor){(uint16_t)tile, (uint8_t)seat};
}

static void play_floor(struct table *table, move_t move, struct events *events)
{
    int tile = move_tile(&table->board, move);

    add_floor(table, tile, table->actor);
    state_of(table)->may_capture = true;
    if (events) {
        struct writer *out = event_open(events, &place_floor_event, ALL_SEATS);

        write_integer(out, "seat", table->actor);
        square_describe(&table->board, tile, out);
        write_integer(out, "floors", height_of(table, tile));
        event_close(events, "Seat %d builds floor %d of the tower at %d,%d.", table->actor,
                    height_of(table, tile), move_field(move, 0), move_field(move, 1));
    }
    table_go_on(table, events);
}

static void label_floor(const struct table *table, move_t move, struct text *text)
{
    text_add(text, "Build floor %d of the tower at %d,%d.",
             height_of(table, move_tile(&table->board, move)) + 1, move_field(move, 0),
             move_field(move, 1));
}

static const struct move_rule place_floor_rule = {
    {"place_floor",
     "Adds a floor to an open tower, in place of placing a figure.",
     {X_FIELD, Y_FIELD}},
    check_floor,
    play_floor,
    label_floor,
};

/* Prisoners */

#define PRISONER_FIELDS                                                                            \
    {"captor", "The seat that holds it.", .kind = FIELD_INTEGER},                                  \
        {"seat", "Whose follower it is.", .kind = FIELD_INTEGER},                                  \
    {                                                                                              \
        "figure", "Its kind.", .kind = FIELD_STRING                                                \
    }

static const struct field prisoner_fields[] = {PRISONER_FIELDS, {0}};

static const struct event_type take_prisoner_event = {
    "take_prisoner", "A follower that was captured became a prisoner.", prisoner_fields};

static const struct event_type free_prisoner_event = {
    "free_prisoner",
    "A prisoner went home.",
    (const struct field[]){
        PRISONER_FIELDS, {"cause", "exchange or ransom.", .kind = FIELD_STRING}, {0}},
};

struct prisoner {
    int captor, seat, kind;
};

static uint8_t *count_of(const struct table *table, struct prisoner prisoner)
{
    return &state_of(table)->prisoners[prisoner.captor][prisoner.seat][prisoner.kind];
}

/* Steps through the kinds of prisoner that are held. Start with a `kind` of -1. */
static bool next_prisoner(const struct table *table, struct prisoner *at)
{
    do {
        if (++at->kind == table->figure_kind_count) {
            at->kind = 0;
            at->seat = seat_after(at->seat, table->seats);
            at->captor += at->seat == 0;
        }
    } while (at->captor < table->seats && *count_of(table, *at) == 0);
    return at->captor < table->seats;
}

static void describe_prisoner(const struct table *table, struct prisoner prisoner,
                              struct writer *out)
{
    write_integer(out, "captor", prisoner.captor);
    write_integer(out, "seat", prisoner.seat);
    write_string(out, "figure", figure_kind(table, prisoner.kind)->name);
}

static void take_prisoner(struct table *table, struct prisoner prisoner, struct events *events)
{
    table->supply[prisoner.seat][prisoner.kind]--;
    ++*count_of(table, prisoner);
    if (events) {
        describe_prisoner(table, prisoner, event_open(events, &take_prisoner_event, ALL_SEATS));
        event_close(events, "Seat %d holds seat %d's %s prisoner.", prisoner.captor, prisoner.seat,
                    figure_phrase(table, prisoner.kind).chars);
    }
}

static void free_prisoner(struct table *table, struct prisoner prisoner, const char *cause,
                          struct events *events)
{
    --*count_of(table, prisoner);
    table->supply[prisoner.seat][prisoner.kind]++;
    if (events) {
        struct writer *out = event_open(events, &free_prisoner_event, ALL_SEATS);

        describe_prisoner(table, prisoner, out);
        write_string(out, "cause", cause);
        event_close(events, "Seat %d lets seat %d's %s go home, by %s.", prisoner.captor,
                    prisoner.seat, figure_phrase(table, prisoner.kind).chars, cause);
    }
}

/* Whether a seat holds a follower of this kind of the mover's. */
static bool check_held(const struct table *table, int captor, int kind, struct refusal *why)
{
    return (captor >= 0 &&
            captor<table->seats && *
                   count_of(table, (struct prisoner){captor, table->mover, kind})> 0) ||
           refuse(why, "no_prisoner", "Seat %d holds no %s of seat %d's.", captor,
                  figure_phrase(table, kind).chars, table->mover);
}

#define PRISONER_KIND_FIELD                                                                        \
    {                                                                                              \
        "figure", "The kind of follower.", FIELD_CHOICE, .choice_name = carcassonne_figure_name    \
    }

/* Capturing */

static bool may_capture(const struct table *table, const struct figure *figure, struct refusal *why)
{
    int tile = state_of(table)->floors[state_of(table)->floor_count - 1].tile;
    const struct laid *tower = &board_tiles(&table->board)[tile];
    int height = height_of(table, tile);

    return is_in_reach(tower, height, segment_tile(&table->board, figure->segment)) ||
           refuse(why, "out_of_reach",
                  "The tower at %d,%d reaches %d square%s north, east, south and west.", tower->x,
                  tower->y, height, plural(height));
}

static void list_captures(const struct table *table, struct move_list *list)
{
    for (int i = 0; i < table->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];

        if (figure_is_follower(table, figure) && may_capture(table, figure, NULL))
            move_list_add(list, move_at_figure(MOVE_CAPTURE, figure));
    }
    move_list_add(list, move_pass());
}

static bool begin_capture(struct table *table, struct events *events)
{
    return state_of(table)->may_capture && table_has_choice(table, events);
}

static bool check_capture(const struct table *table, move_t *move, struct refusal *why)
{
    int index;

    return check_follower(table, move, ALL_SEATS, &index, why) &&
           may_capture(table, &table_figures(table)[index], why);
}

static void capture_rival(struct table *table, int index, struct events *events)
{
    struct figure figure = table_figures(table)[index];
    struct prisoner prisoner = {table->mover, figure.seat, figure.kind};

    if (events) {
        struct writer *out = event_open(events, &return_figure_event, ALL_SEATS);

        figure_describe(table, &figure, out);
        write_string(out, "cause", "captured");
        event_close(events, "Seat %d's %s on %s is captured.", figure.seat,
                    figure_phrase(table, figure.kind).chars,
                    segment_phrase(&table->board, figure.segment).chars);
    }
    figure_remove(table, index, events);
    take_prisoner(table, prisoner, events);
    for (int kind = 0; kind < table->figure_kind_count; kind++) {
        if (check_held(table, figure.seat, kind, NULL)) {
            free_prisoner(table, prisoner, "exchange", events);
            state_of(table)->exchange_with = figure.seat;
            return;
        }
    }
}

static void play_capture(struct table *table, move_t move, struct events *events)
{
    int index = move_follower(table, move);

    if (table_figures(table)[index].seat == table->mover)
        figure_return(table, index, "tower", events);
    else
        capture_rival(table, index, events);
    table_go_on(table, events);
}

static void label_capture(const struct table *table, move_t move, struct text *text)
{
    label_follower(table, move, "Capture", text);
}

static const struct move_rule capture_rule = {
    {"capture",
     "Takes a follower in reach of the tower that has just grown.",
     {X_FIELD, Y_FIELD, SPOT_FIELD}},
    check_capture,
    play_capture,
    label_capture,
};

/* Exchanging */

static void list_exchanges(const struct table *table, struct move_list *list)
{
    for (int kind = 0; kind < table->figure_kind_count; kind++)
        if (check_held(table, state_of(table)->exchange_with, kind, NULL))
            move_list_add(list, move_make(MOVE_EXCHANGE, kind, 0, 0, 0));
}

static void exchange(struct table *table, move_t move, struct events *events)
{
    free_prisoner(
        table, (struct prisoner){state_of(table)->exchange_with, table->mover, move_field(move, 0)},
        "exchange", events);
}

/* The mover is asked only if there are several kinds to choose from. */
static bool begin_exchange(struct table *table, struct events *events)
{
    move_t only;
    size_t kinds = state_of(table)->exchange_with == NOBODY ? 0 : table_moves(table, &only, 1);

    if (kinds == 1)
        exchange(table, only, events);
    return kinds > 1;
}

static bool check_exchange(const struct table *table, move_t *move, struct refusal *why)
{
    return check_held(table, state_of(table)->exchange_with, move_field(*move, 0), why);
}

static void play_exchange(struct table *table, move_t move, struct events *events)
{
    exchange(table, move, events);
    table_go_on(table, events);
}

static void label_exchange(const struct table *table, move_t move, struct text *text)
{
    text_add(text, "Take back the %s.", figure_phrase(table, move_field(move, 0)).chars);
}

static const struct move_rule exchange_rule = {
    {"exchange",
     "Chooses which of your followers comes home in an exchange of prisoners.",
     {PRISONER_KIND_FIELD}},
    check_exchange,
    play_exchange,
    label_exchange,
};

/* Ransoms */

static bool may_ransom(const struct table *table, struct refusal *why)
{
    if (state_of(table)->ransomed)
        return refuse(why, "already_ransomed", "A seat may pay one ransom a turn.");
    return table->scores[table->mover] >= RANSOM_POINTS ||
           refuse(why, "too_few_points", "A ransom costs %d points, and seat %d has %d.",
                  RANSOM_POINTS, table->mover, table->scores[table->mover]);
}

static bool check_ransom(const struct table *table, move_t *move, struct refusal *why)
{
    return check_held(table, move_field(*move, 0), move_field(*move, 1), why) &&
           may_ransom(table, why);
}

/* This is not the figure move, so the phase goes on. */
static void play_ransom(struct table *table, move_t move, struct events *events)
{
    struct scoreboard scoreboard = table_scoreboard(table, events);
    struct prisoner prisoner = {move_field(move, 0), table->mover, move_field(move, 1)};

    state_of(table)->ransomed = true;
    scoreboard_award(&scoreboard, prisoner.seat, "ransom", "prisoner", 1, -RANSOM_POINTS);
    scoreboard_award(&scoreboard, prisoner.captor, "ransom", "prisoner", 1, RANSOM_POINTS);
    free_prisoner(table, prisoner, "ransom", events);
}

static void label_ransom(const struct table *table, move_t move, struct text *text)
{
    text_add(text, "Pay seat %d %d points for the %s.", move_field(move, 0), RANSOM_POINTS,
             figure_phrase(table, move_field(move, 1)).chars);
}

static const struct move_rule ransom_rule = {
    {"ransom",
     "Buys one of your followers back for 3 points. The figure phase goes on.",
     {{"captor", "The seat that holds it.", FIELD_INTEGER, .min = 0, .max = MAX_TILE_SEATS - 1},
      PRISONER_KIND_FIELD}},
    check_ransom,
    play_ransom,
    label_ransom,
};

/* The figure phase */

static void list_ransoms(const struct table *table, struct move_list *list)
{
    for (int captor = 0; captor < table->seats; captor++)
        for (int kind = 0; kind < table->figure_kind_count; kind++)
            if (check_held(table, captor, kind, NULL))
                move_list_add(list, move_make(MOVE_RANSOM, captor, kind, 0, 0));
}

static void list_moves(const struct carcassonne *game, struct move_list *list)
{
    const struct table *table = &game->table;
    const struct board *board = &table->board;
    bool may_build =
        table->supply[table->actor][FLOOR] > 0 && carcassonne_allows(game, MOVE_PLACE_FLOOR, NULL);
    bool may_climb = carcassonne_allows(game, MOVE_PLACE_FIGURE, NULL);

    for (int tile = 0; tile < board->tile_count; tile++) {
        int tower = tower_on(board, tile);

        if (tower < 0 || feature_is_manned(board, tower))
            continue;
        if (may_build)
            move_list_add(list, move_make(MOVE_PLACE_FLOOR, board_tiles(board)[tile].x,
                                          board_tiles(board)[tile].y, 0, 0));
        if (may_climb && height_of(table, tile) > 0)
            carcassonne_list_claims_on(game, tower, list);
    }
    if (may_ransom(table, NULL))
        list_ransoms(table, list);
}

/* For bots. The worths are in points, with many turns to go. */

#define LAST_FLOOR 4.0F
#define FOLLOWER_IN_REACH 2.0F
#define PRISONER_TO_CAPTOR 2.0F
#define PRISONER_TO_OWNER 1.0F /* it can be bought back, which a follower on a field cannot */

/* Counts each seat's followers that one more floor on this tower could capture. */
static void count_exposed(const struct table *table, int tile, int exposed[MAX_TILE_SEATS])
{
    const struct laid *tower = &board_tiles(&table->board)[tile];
    int height = height_of(table, tile) + 1;

    for (int i = 0; i < table->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];

        exposed[figure->seat] +=
            figure_is_follower(table, figure) &&
            is_in_reach(tower, height, segment_tile(&table->board, figure->segment));
    }
}

static void estimate(const struct carcassonne *game, float turns, float *scores)
{
    const struct table *table = &game->table;
    int exposed[MAX_TILE_SEATS] = {0}, floors_left = 0;

    for (int tile = 0; tile < table->board.tile_count; tile++)
        if (tower_on(&table->board, tile) >= 0 &&
            !feature_is_manned(&table->board, tower_on(&table->board, tile)))
            count_exposed(table, tile, exposed);
    for (int seat = 0; seat < table->seats; seat++)
        floors_left += table->supply[seat][FLOOR];
    for (int seat = 0; seat < table->seats; seat++) {
        int own_floors = table->supply[seat][FLOOR];

        scores[seat] += worth_in_hand(own_floors, LAST_FLOOR, turns);
        if (floors_left > own_floors && turns > 0)
            scores[seat] -= FOLLOWER_IN_REACH * (float)exposed[seat];
    }
    for (struct prisoner at = {.kind = -1}; next_prisoner(table, &at);) {
        scores[at.captor] += use_left(turns) * PRISONER_TO_CAPTOR * (float)*count_of(table, at);
        scores[at.seat] += use_left(turns) * PRISONER_TO_OWNER * (float)*count_of(table, at);
    }
}

static void mark_in_reach(const struct table *table, int tile, int floors_left,
                          struct prospects *prospects)
{
    const struct laid *tiles_laid = board_tiles(&table->board);
    int height = height_of(table, tile) + 1;

    for (int i = 0; i < prospects->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];

        if (is_in_reach(&tiles_laid[tile], height, &tiles_laid[figure->tile]) &&
            figure_is_follower(table, figure) && floors_left > table->supply[figure->seat][FLOOR])
            prospects->figures[i][FIGURE_CAPTURABLE] = 1;
    }
}

static void add_prospects(const struct carcassonne *game, struct prospects *prospects)
{
    const struct table *table = &game->table;
    int floors_left = 0;

    for (int seat = 0; seat < table->seats; seat++)
        floors_left += table->supply[seat][FLOOR];
    prospects->game[GAME_CAPTURES] = saturating((float)floors_left, 8);
    for (int tile = 0; floors_left > 0 && tile < table->board.tile_count; tile++)
        if (tower_on(&table->board, tile) >= 0 &&
            !feature_is_manned(&table->board, tower_on(&table->board, tile)))
            mark_in_reach(table, tile, floors_left, prospects);
    for (struct prisoner at = {.kind = -1}; next_prisoner(table, &at);) {
        prospects->seats[at.captor][SEAT_PRISONERS] += (float)*count_of(table, at) / 2;
        prospects->seats[at.seat][SEAT_CAPTURED] += (float)*count_of(table, at) / 2;
    }
}

/* Setting up, showing and storing */

static void fill_box(const struct setup *setup, int first, struct box *box)
{
    (void)first;
    box->supply[FLOOR] = floors_by_seats[setup->seats];
}

static void start(struct carcassonne *game)
{
    state_of(&game->table)->exchange_with = NOBODY;
}

static void describe(const struct carcassonne *game, struct writer *out)
{
    const struct table *table = &game->table;

    open_list(out, "towers");
    for (int tile = 0; tile < table->board.tile_count; tile++) {
        if (tower_on(&table->board, tile) < 0)
            continue;
        open_object(out, NULL);
        square_describe(&table->board, tile, out);
        write_integer(out, "floors", height_of(table, tile));
        close_object(out);
    }
    close_list(out);

    open_list(out, "prisoners");
    for (struct prisoner at = {.kind = -1}; next_prisoner(table, &at);) {
        for (int i = 0; i < *count_of(table, at); i++) {
            open_object(out, NULL);
            describe_prisoner(table, at, out);
            close_object(out);
        }
    }
    close_list(out);
}

/* Floors are pieces of a picture only: a view has them in `towers`. */
static void other_figures(const struct carcassonne *game, const struct piece_output *output)
{
    const struct table *table = &game->table;

    for (int tile = 0; output->scene && tile < table->board.tile_count; tile++) {
        const struct laid *laid = &board_tiles(&table->board)[tile];
        int tower = tower_on(&table->board, tile);

        if (tower >= 0 && height_of(table, tile) > 0)
            scene_add(output->scene, PIECE_FIGURE, .name = "floor", .seat = NOBODY, .x = laid->x,
                      .y = laid->y, .segment = tower - laid->first,
                      .value = height_of(table, tile));
    }
}

static void scene(const struct carcassonne *game, struct scene *pieces)
{
    int captor = NOBODY;

    for (struct prisoner at = {.kind = -1}; next_prisoner(&game->table, &at); captor = at.captor) {
        if (at.captor != captor)
            scene_add(pieces, PIECE_ROW, .text = "Prisoners", .seat = at.captor);
        scene_add(pieces, PIECE_COUNTER, .name = figure_kind(&game->table, at.kind)->name,
                  .seat = at.seat, .value = *count_of(&game->table, at));
    }
}

static void save(const struct carcassonne *game, struct packer *out)
{
    const struct towers *state = state_of(&game->table);

    pack(out, state->floor_count);
    for (int i = 0; i < state->floor_count; i++) {
        pack(out, state->floors[i].tile);
        pack(out, state->floors[i].seat);
    }
    for (struct prisoner at = {.kind = -1}; next_prisoner(&game->table, &at);) {
        pack(out, *count_of(&game->table, at));
        pack(out, at.captor);
        pack(out, at.seat);
        pack(out, at.kind);
    }
    pack(out, 0);
    pack(out, state->may_capture);
    pack(out, state->exchange_with);
    pack(out, state->ransomed);
}

static void load_floors(struct table *table, struct unpacker *in)
{
    for (int count = unpack(in, 0, MAX_FLOORS); count > 0; count--) {
        int tile = unpack(in, 0, table->board.tile_count - 1);
        int seat = unpack(in, 0, table->seats - 1);

        in->failed |= table->supply[seat][FLOOR] == 0;
        if (!in->failed)
            add_floor(table, tile, seat);
    }
}

static void load_prisoners(struct table *table, struct unpacker *in)
{
    for (int count; (count = unpack(in, 0, UINT8_MAX)) > 0;) {
        struct prisoner prisoner;

        prisoner.captor = unpack(in, 0, table->seats - 1);
        prisoner.seat = unpack(in, 0, table->seats - 1);
        prisoner.kind = unpack(in, 0, table->figure_kind_count - 1);
        in->failed |= count > table->supply[prisoner.seat][prisoner.kind] ||
                      figure_kind(table, prisoner.kind)->strength == 0;
        for (; count > 0 && !in->failed; count--)
            take_prisoner(table, prisoner, NULL);
    }
}

static void load(struct carcassonne *game, struct unpacker *in)
{
    struct table *table = &game->table;
    struct towers *state = state_of(table);

    load_floors(table, in);
    load_prisoners(table, in);
    state->may_capture = unpack(in, table->step->number == STEP_CAPTURE, state->floor_count > 0);
    state->exchange_with = unpack(in, NOBODY, table->seats - 1);
    state->ransomed = unpack(in, false, true);
}

static const struct expansion_figure figures[] = {
    {FLOOR, "floor", "With the Tower.", .never_placed = true},
    {0},
};

static const struct expansion_move moves[] = {
    {MOVE_PLACE_FLOOR, &place_floor_rule, .in_figure_phase = true},
    {MOVE_CAPTURE, .rule = &capture_rule},
    {MOVE_EXCHANGE, .rule = &exchange_rule},
    {MOVE_RANSOM, &ransom_rule, .in_figure_phase = true, .is_extra = true},
    {0},
};

static const struct event_type *const event_types[] = {&place_floor_event, &take_prisoner_event,
                                                       &free_prisoner_event, NULL};

static const struct field tower_fields[] = {
    X_FIELD, Y_FIELD, {"floors", "How many it has, from 0.", .kind = FIELD_INTEGER}, {0}};

static const struct field state_fields[] = {
    {"towers", "With the Tower: every tower on the board.", FIELD_OBJECT, FIELD_LIST,
     .optional = true, .fields = tower_fields},
    {"prisoners", "With the Tower: every follower that is held.", FIELD_OBJECT, FIELD_LIST,
     .optional = true, .fields = prisoner_fields},
    {0},
};

static const struct step steps[] = {
    {STEP_CAPTURE, "capture", begin_capture, .list = list_captures,
     .move_types = 1 << MOVE_CAPTURE | 1 << MOVE_PASS},
    {STEP_EXCHANGE, "exchange", begin_exchange, .list = list_exchanges,
     .move_types = 1 << MOVE_EXCHANGE},
    {0},
};

const struct expansion tower_expansion = {
    ID,
    "The Tower: each floor that is built may capture a follower, who can be bought back.",
    TILE_SET("tower", tiles),
    .figures = figures,
    .moves = moves,
    .events = event_types,
    .state_fields = state_fields,
    .steps = steps,
    .state_size = sizeof(struct towers),
    .fill_box = fill_box,
    .start = start,
    .tile_laid = tile_laid,
    .may_stand = may_stand,
    .opens_segment = is_tower,
    .list_moves = list_moves,
    .estimate = estimate,
    .add_prospects = add_prospects,
    .other_figures = other_figures,
    .describe = describe,
    .scene = scene,
    .save = save,
    .load = load,
};
