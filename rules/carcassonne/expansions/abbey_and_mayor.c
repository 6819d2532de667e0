/* Abbey & Mayor: an abbey that fills a hole, the mayor, the wagon and the barn. */
#include <stdlib.h>

#include "rules/carcassonne/estimate.h"
#include "rules/carcassonne/turn.h"
#include "rules/tiles/tile_table.h"

/* Stored games hold these numbers. */
enum { ID = 9, MAYOR = 6, WAGON = 7, BARN = 8, ABBEY = 9 };
enum { MOVE_PLACE_ABBEY = 15, MOVE_WAGON = 16, OPTION_WAGON_MOVES = 15, OPTION_LAST_ABBEYS = 16 };
enum { WAGON_NEARBY, WAGON_CONNECTED };

enum {
    STEP_ABBEY = STEP_DRAW - 2,
    STEP_BARNS = STEP_SCORING + 1,
    STEP_WAGON,
    STEP_LAST_ABBEY = STEP_AFTER_TURNS + 1,
};

DEFINE_MARK(abbey);

static const struct tile tiles[] = {
    TILE("AM01", 1, {CITY(N | E | S | W, .marks = {&carcassonne_pennant, &carcassonne_pennant})}),
    TILE("AM02", 1,
         {CITY(N | S, .marks = {&carcassonne_pennant}), CITY(E | W), FIELD(I1, .borders = N | E),
          FIELD(I2, .borders = N | E)}),
    TILE("AM03", 1,
         {CITY(N, .marks = {&carcassonne_pennant}), CITY(E | W), FIELD(SS, .borders = N | E),
          FIELD(I1, .borders = N | E)}),
    TILE("AM04", 1,
         {CITY(N), CITY(W), ROAD(E), ROAD(S), FIELD(ENE, .borders = N),
          FIELD(ESE | SSE, .borders = N | W), FIELD(SSW, .borders = W)}),
    TILE("AM05", 1,
         {CLOISTER(C), ROAD(N), ROAD(E), ROAD(S), ROAD(W), FIELD(NNW | WNW), FIELD(NNE | ENE),
          FIELD(ESE | SSE), FIELD(SSW | WSW)}),
    TILE("AM06", 1,
         {CITY(N), ROAD(W), FIELD(EE | SS | WSW, .borders = N), FIELD(WNW, .borders = N)}),
    TILE("AM07", 1,
         {CITY(N), ROAD(E | S), FIELD(ENE, .borders = N), FIELD(ESE | SSE),
          FIELD(SSW | WW, .borders = N)}),
    TILE("AM08", 1,
         {CITY(N), ROAD(S | W), FIELD(EE | SSE, .borders = N), FIELD(SSW | WSW),
          FIELD(WNW, .borders = N)}),
    TILE("AM09", 1,
         {CITY(W, .marks = {&carcassonne_pennant}), FIELD(NN, .borders = W),
          FIELD(EE, .borders = W), FIELD(SS, .borders = W)}),
    TILE("AM10", 1, {ROAD(S), FIELD(NN | EE | SS | WW)}),
    TILE("AM11", 1, {ROAD(N | E | W), FIELD(NNW | WNW), FIELD(NNE | ENE), FIELD(ESE | SS | WSW)}),
    TILE("AM12", 1,
         {CITY(E | W, .marks = {&carcassonne_pennant}), ROAD(N | S), FIELD(NNW, .borders = E),
          FIELD(NNE, .borders = E), FIELD(SS, .borders = E)}),
    TILE("AM13", 0, {CLOISTER(C)}, .marks = {&mark_abbey}),
};

enum { ABBEY_TILE = sizeof tiles / sizeof *tiles - 1, AT_HOME = -1, NOT_BEGUN = -1 };

struct abbey_state {
    /* For each seat, the segment that its wagon has just left and may move on from, or AT_HOME. */
    int wagon_from[MAX_TILE_SEATS];
    /* The last round: the seat that is asked first, or NOT_BEGUN, and how many have been asked. */
    int round_first, round_asked;
};

static struct abbey_state *state_of(const struct table *table)
{
    return expansion_state(carcassonne_of(table), ID);
}

/* The abbey */

static int abbey_kind(void)
{
    int kind = ABBEY_TILE;

    for (int set = 0; set <= ID; set++)
        kind += carcassonne_declared.tile_sets[set]->count;
    return kind;
}

/* Those of 64 places that have tiles on all four sides. */
static uint64_t holes_in(const struct frontier *frontier)
{
    return frontier->open & frontier_faced(frontier, NORTH) & frontier_faced(frontier, EAST) &
           frontier_faced(frontier, SOUTH) & frontier_faced(frontier, WEST);
}

static void list_abbeys(const struct table *table, struct move_list *list)
{
    const struct board *board = &table->board;

    for (int first = 0; table->supply[table->actor][ABBEY] > 0 && first < board->place_count;
         first += 64) {
        for (uint64_t holes = holes_in(&board_frontier(board)[first / 64]); holes;
             holes &= holes - 1) {
            struct placement at =
                key_placement(board_places(board)[first + __builtin_ctzll(holes)].key, 0);

            move_list_add(list, move_make(MOVE_PLACE_ABBEY, at.x, at.y, 0, 0));
        }
    }
    move_list_add(list, move_pass());
}

/* No turn begins without a tile, but an abbey may stand in for a second tile that is not there. */
static bool begin_abbey(struct table *table, struct events *events)
{
    return table_has_choice(table, events) &&
           (carcassonne_of(table)->turn_tiles > 0 ||
            table_mover_gets_tile(table, carcassonne_open_piles(table)));
}

/* An abbey that is laid in the last round brings a whole turn, whose end leads back here. */
static bool begin_last_abbey(struct table *table, struct events *events)
{
    struct carcassonne *game = carcassonne_of(table);
    struct abbey_state *state = state_of(table);

    if (state->round_first == NOT_BEGUN)
        state->round_first = seat_after(table->last_mover, table->seats);
    while (game->options[OPTION_LAST_ABBEYS] && state->round_asked < table->seats) {
        table->actor = (state->round_first + state->round_asked++) % table->seats;
        if (table_has_choice(table, events)) {
            table->mover = table->actor;
            game->turn_tiles = 0;
            return true;
        }
    }
    return false;
}

static void pass_last_abbey(struct table *table, struct events *events)
{
    table_go_to(table, STEP_LAST_ABBEY, events);
}

static bool check_abbey(const struct table *table, move_t *move, struct refusal *why)
{
    const struct square *square =
        board_square(&table->board, move_field(*move, 0), move_field(*move, 1));

    if (!check_supply(table, ABBEY, why))
        return false;
    return (square && square->use == SQUARE_OPEN &&
            holes_in(&board_frontier(&table->board)[square->index / 64]) >> square->index % 64 &
                1) ||
           refuse(
               why, "not_a_hole",
               "The abbey needs an empty square with tiles on all four sides, and %d,%d is none.",
               move_field(*move, 0), move_field(*move, 1));
}

static void play_abbey(struct table *table, move_t move, struct events *events)
{
    table->supply[table->actor][ABBEY]--;
    table->drawn = abbey_kind();
    play_place_tile(
        table, move_make(MOVE_PLACE_TILE, move_field(move, 0), move_field(move, 1), 0, 0), events);
}

static void label_abbey(const struct table *table, move_t move, struct text *text)
{
    (void)table;
    text_add(text, "Lay the abbey at %d,%d.", move_field(move, 0), move_field(move, 1));
}

static const struct move_rule place_abbey_rule = {
    {"place_abbey", "Lays your abbey in a hole, in place of drawing a tile.", {X_FIELD, Y_FIELD}},
    check_abbey,
    play_abbey,
    label_abbey,
};

/* The mayor */

static bool mayor_stands_on(const struct terrain *terrain)
{
    return terrain == &carcassonne_city;
}

static int mayor_strength(const struct table *table, int segment)
{
    int city = feature_of(&table->board, segment), pennants = 0;

    FOR_EACH_SEGMENT (part, &table->board, city)
        pennants += segment_count_mark(segment_face(&table->board, part), &carcassonne_pennant);
    return pennants;
}

/* The wagon's links, which `connected` follows */

/* The tiles that break the usual rule. Any two segments that reach spots of one set are linked. */
static const struct {
    const char *id;
    spot_set linked[2];
} odd_links[] = {
    {"IC05", {N | E | S | W}},
    {"TB23", {N | S}},
    {"PD13", {N | C}},
    {"AM04", {N | E, S | W}},
};

static bool is_dead_end(const struct segment *segment)
{
    return segment->terrain == &carcassonne_road && __builtin_popcount(segment->spots) == 1;
}

/* A road that ends on its tile is linked to the cloister, or else to the other such roads if there
 * are three or four, or else to the first city. */
static bool dead_end_leads_to(const struct tile *tile, const struct segment *other)
{
    spot_set cloisters = 0, dead_ends = 0, cities = 0;

    for (const struct segment *segment = tile->segments;
         segment < tile->segments + tile_segment_count(tile); segment++) {
        cloisters |= segment->terrain == &carcassonne_cloister ? segment->spots : 0;
        cities |= segment->terrain == &carcassonne_city ? segment->spots : 0;
        dead_ends |= is_dead_end(segment) ? segment->spots : 0;
    }
    if (cloisters)
        return other->spots & cloisters;
    return other->spots & (__builtin_popcount(dead_ends) >= 3 ? dead_ends : cities & -cities);
}

static bool are_linked(const struct tile *tile, const struct segment *one,
                       const struct segment *other)
{
    for (size_t i = 0; i < sizeof odd_links / sizeof *odd_links; i++) {
        const spot_set *linked = odd_links[i].linked;

        if (strcmp(tile->id, odd_links[i].id) == 0)
            return (one->spots & linked[0] && other->spots & linked[0]) ||
                   (one->spots & linked[1] && other->spots & linked[1]);
    }
    return (is_dead_end(one) && dead_end_leads_to(tile, other)) ||
           (is_dead_end(other) && dead_end_leads_to(tile, one));
}

/* Marks what a segment is linked to across an edge, which only an abbey does. */
static void mark_abbey_links(const struct board *board, int segment, struct visited *features)
{
    const struct laid *laid = segment_tile(board, segment);
    bool is_abbey = laid_face(board, laid) == &tiles[ABBEY_TILE];
    spot_set spots = spots_turned(segment_face(board, segment)->spots, laid->turns);

    for (int side = 0; side < SIDES; side++) {
        int tile = board_tile_at(board, laid->x + around[side].x, laid->y + around[side].y);
        if (tile == NO_TILE)
            continue;

        const struct laid *beside = &board_tiles(board)[tile];
        int facing = tile_segment_at(laid_face(board, beside), beside->turns, side ^ 2);
        if (is_abbey && facing >= 0)
            visit(features, feature_of(board, beside->first + facing));
        if (laid_face(board, beside) == &tiles[ABBEY_TILE] && spots & spot_only(side))
            visit(features, beside->first);
    }
}

static void find_linked_features(const struct board *board, int feature, struct visited *features)
{
    visited_clear(features, board->segment_count);
    FOR_EACH_SEGMENT (segment, board, feature) {
        const struct laid *laid = segment_tile(board, segment);

        for (int other = laid->first; other < laid_end(board, laid); other++)
            if (are_linked(laid_face(board, laid), segment_face(board, segment),
                           segment_face(board, other)))
                visit(features, feature_of(board, other));
        mark_abbey_links(board, segment, features);
    }
}

/* The wagon */

static bool wagon_stands_on(const struct terrain *terrain)
{
    return terrain == &carcassonne_city || terrain == &carcassonne_road ||
           terrain == &carcassonne_cloister;
}

/* Where the actor's wagon can get to. */
struct wagon_range {
    bool connected;
    const struct laid *from;
    struct visited features; /* the linked ones, if `connected` */
};

static void find_range(const struct table *table, struct wagon_range *range)
{
    int from = state_of(table)->wagon_from[table->actor];

    range->connected = carcassonne_of(table)->options[OPTION_WAGON_MOVES] == WAGON_CONNECTED;
    range->from = segment_tile(&table->board, from);
    if (range->connected)
        find_linked_features(&table->board, feature_of(&table->board, from), &range->features);
}

static bool check_range(const struct board *board, const struct wagon_range *range, int segment,
                        struct refusal *why)
{
    const struct laid *laid = segment_tile(board, segment);

    if (range->connected)
        return was_visited(&range->features, feature_of(board, segment)) ||
               refuse(why, "not_connected", "No link leads from the wagon's feature to %s.",
                      segment_phrase(board, segment).chars);
    return (abs(laid->x - range->from->x) <= 1 && abs(laid->y - range->from->y) <= 1) ||
           refuse(why, "not_nearby",
                  "The wagon stood at %d,%d, and goes there or to a tile round it.", range->from->x,
                  range->from->y);
}

static bool wagon_may_go(const struct table *table, const struct wagon_range *range, int segment,
                         struct refusal *why)
{
    const struct board *board = &table->board;

    if (!check_range(board, range, segment, why))
        return false;
    if (!wagon_stands_on(segment_terrain(board, segment)))
        return refuse(why, "wrong_terrain", "The wagon goes on a city, a road or a cloister.");
    if (feature_is_complete(board, feature_of(board, segment)))
        return refuse(why, "feature_complete", "The wagon moves on only to an unfinished feature.");
    if (!carcassonne_may_enter(carcassonne_of(table), board_nodes(board)[segment].tile, why))
        return false;
    return check_unmanned(table, segment, why);
}

static void list_wagon_moves(const struct table *table, struct move_list *list)
{
    struct wagon_range range;

    find_range(table, &range);
    for (int segment = 0; segment < table->board.segment_count; segment++)
        if (wagon_may_go(table, &range, segment, NULL))
            move_list_add(list, move_at_segment(&table->board, MOVE_WAGON, segment));
    move_list_add(list, move_pass());
}

static void tile_laid(struct carcassonne *game, struct events *events)
{
    (void)events;
    for (int seat = 0; seat < MAX_TILE_SEATS; seat++)
        state_of(&game->table)->wagon_from[seat] = AT_HOME;
}

static void completed(struct carcassonne *game, const struct feature_summary *summary,
                      struct events *events)
{
    const struct table *table = &game->table;

    (void)events;
    for (int i = 0; feature_is_manned(&table->board, summary->feature) && i < table->figure_count;
         i++) {
        const struct figure *figure = &table_figures(table)[i];

        if (figure->kind == WAGON && figure_feature(table, figure) == summary->feature)
            state_of(table)->wagon_from[figure->seat] = figure->segment;
    }
}

/* Makes the actor the next seat, from the mover on, whose wagon has somewhere to go. */
static bool begin_wagon(struct table *table, struct events *events)
{
    for (int i = 0; i < table->seats; i++) {
        table->actor = (table->mover + i) % table->seats;
        if (state_of(table)->wagon_from[table->actor] == AT_HOME)
            continue;
        if (table->supply[table->actor][WAGON] > 0 && table_has_choice(table, events))
            return true;
        state_of(table)->wagon_from[table->actor] = AT_HOME;
    }
    return false;
}

static void next_wagon(struct table *table, struct events *events)
{
    state_of(table)->wagon_from[table->actor] = AT_HOME;
    table_go_to(table, STEP_WAGON, events);
}

static bool check_wagon_move(const struct table *table, move_t *move, struct refusal *why)
{
    struct wagon_range range;
    int segment;

    find_range(table, &range);
    return check_segment(&table->board, move, 0, &segment, why) &&
           wagon_may_go(table, &range, segment, why);
}

static void play_wagon_move(struct table *table, move_t move, struct events *events)
{
    figure_place(table,
                 (struct figure){(uint16_t)move_segment(&table->board, move, 0),
                                 (uint8_t)table->actor, .kind = WAGON},
                 events);
    next_wagon(table, events);
}

static void label_wagon_move(const struct table *table, move_t move, struct text *text)
{
    text_add(text, "Move the wagon on to %s.",
             segment_phrase(&table->board, move_segment(&table->board, move, 0)).chars);
}

static const struct move_rule move_wagon_rule = {
    {"move_wagon",
     "Moves your wagon on from a feature that has just been scored.",
     {X_FIELD, Y_FIELD, SPOT_FIELD}},
    check_wagon_move,
    play_wagon_move,
    label_wagon_move,
};

/* The barn */

enum { NO_CORNER = -1, JOINED_RATE = 1 };

/* The segment of a laid tile that reaches both half-edges at a corner, or -1. A corner has the
 * number of the side that begins there, going clockwise. */
static int field_at_corner(const struct board *board, int tile, int corner)
{
    const struct laid *laid = &board_tiles(board)[tile];
    const struct tile *face = laid_face(board, laid);
    int after = tile_segment_at(face, laid->turns, SPOT_NNW + 2 * corner);
    int before = tile_segment_at(face, laid->turns, SPOT_NNW + (2 * corner + 7) % 8);

    return after >= 0 && after == before ? laid->first + after : -1;
}

/* Goes round a corner of a tile. Younger tiles do not count, so the answer never changes. */
static bool is_among_fields(const struct board *board, int tile, int corner)
{
    int x = board_tiles(board)[tile].x, y = board_tiles(board)[tile].y;

    for (int i = 1; i < SIDES; i++) {
        x += around[corner].x;
        y += around[corner].y;
        corner = (corner + SIDES - 1) % SIDES;

        int other = board_tile_at(board, x, y);
        if (other > tile || field_at_corner(board, other, corner) < 0)
            return false;
    }
    return true;
}

static int find_corner(const struct board *board, int segment)
{
    int tile = board_nodes(board)[segment].tile;

    for (int corner = 0; corner < SIDES; corner++)
        if (field_at_corner(board, tile, corner) == segment && is_among_fields(board, tile, corner))
            return corner;
    return NO_CORNER;
}

static int barn_corner(const struct table *table, int segment)
{
    int corner = find_corner(&table->board, segment);

    return corner == NO_CORNER ? 0 : corner; /* Only a damaged snapshot has a barn elsewhere. */
}

static bool barn_stands_on(const struct terrain *terrain)
{
    return terrain == &carcassonne_field;
}

static bool has_barn(const struct table *table, int field, int figure_count)
{
    for (int i = 0; i < figure_count; i++)
        if (table_figures(table)[i].kind == BARN &&
            figure_feature(table, &table_figures(table)[i]) == field)
            return true;
    return false;
}

static bool barn_may_stand(const struct carcassonne *game, int segment, struct refusal *why)
{
    const struct table *table = &game->table;

    if (find_corner(&table->board, segment) == NO_CORNER)
        return refuse(why, "no_corner_for_barn",
                      "The barn needs a corner where four tiles meet with nothing but this field.");
    return !has_barn(table, feature_of(&table->board, segment), table->figure_count) ||
           refuse(why, "field_has_barn", "That field has a barn already.");
}

/* A field with one barn or more. */
struct barn_field {
    int field;
    struct holders holders;
    bool is_new; /* its barn has been placed in this turn, and is yet to be scored */
};

/* Steps through such fields, each once. Start with *cursor at 0. */
static bool next_barn_field(const struct table *table, int *cursor, struct barn_field *found)
{
    while (*cursor < table->figure_count) {
        const struct figure *figure = &table_figures(table)[(*cursor)++];

        if (figure->kind != BARN || has_barn(table, figure_feature(table, figure), *cursor - 1))
            continue;
        *found = (struct barn_field){.field = figure_feature(table, figure)};
        found->is_new = figure->segment >= board_last(&table->board)->first &&
                        table->step->number > STEP_TILE && table->step->number <= STEP_BARNS;
        holders_add_feature(&found->holders, table, found->field);
        return true;
    }
    return false;
}

static void add_due_features(const struct carcassonne *game, struct feature_set *due)
{
    struct barn_field barn;

    for (int cursor = 0; next_barn_field(&game->table, &cursor, &barn);)
        if (barn.is_new || holders_majority(&barn.holders))
            due->roots[due->count++] = (uint16_t)barn.field;
}

static seat_set pay_farmers(const struct carcassonne *game, const struct barn_field *barn,
                            const struct scoreboard *scoreboard)
{
    return carcassonne_pay_farmers(game, barn->field, &barn->holders,
                                   barn->is_new ? game->options[OPTION_FIELD_POINTS] : JOINED_RATE,
                                   scoreboard);
}

/* Followers on a barn's field are paid and go home. That moves figures up in the table's list, so
 * the search then starts again. */
static bool score_barn_fields(struct table *table, struct events *events)
{
    struct carcassonne *game = carcassonne_of(table);
    struct scoreboard scoreboard = table_scoreboard(table, events);
    struct feature_summary summary;
    struct barn_field barn;

    for (int cursor = 0; next_barn_field(table, &cursor, &barn);) {
        if (!holders_majority(&barn.holders))
            continue;
        game->paid |= pay_farmers(game, &barn, &scoreboard);
        feature_summarize(&table->board, barn.field, &summary);
        carcassonne_clear_scored(game, &summary, events);
        cursor = 0;
    }
    return false;
}

static int barn_rate(const struct carcassonne *game)
{
    return game->options[OPTION_FIELD_POINTS] + 1;
}

static void score_farms(const struct carcassonne *game, const struct scoreboard *scoreboard)
{
    struct feature_summary summary;
    struct payment payment;
    struct barn_field barn;

    for (int cursor = 0; next_barn_field(&game->table, &cursor, &barn);) {
        pay_farmers(game, &barn, scoreboard);
        if (scoreboard->events)
            feature_summarize(&game->table.board, barn.field, &summary);
        payment_start(&payment, "barn", scoreboard->events ? &summary : NULL, NULL);
        carcassonne_price_farm(game,
                               (struct farm){barn.field, .rate = barn_rate(game), .no_bonus = true},
                               &payment.tally);
        for (int seat = 0; seat < game->table.seats; seat++)
            if (barn.holders.kinds[seat] >> BARN & 1)
                scoreboard_pay(scoreboard, seat_only(seat), &payment);
    }
}

/* For bots. The worths are in points, with many turns to go. */

#define ABBEY_IN_HAND 5.0F
#define MAYOR_IN_HAND 4.0F
#define WAGON_IN_HAND 4.0F
#define BARN_IN_HAND 14.0F

static void estimate(const struct carcassonne *game, float turns, float *scores)
{
    const struct table *table = &game->table;

    for (int seat = 0; seat < table->seats; seat++) {
        const uint8_t *held = table->supply[seat];

        scores[seat] += use_left(turns) *
                        (ABBEY_IN_HAND * (float)held[ABBEY] + MAYOR_IN_HAND * (float)held[MAYOR] +
                         WAGON_IN_HAND * (float)held[WAGON] + BARN_IN_HAND * (float)held[BARN]);
    }
    for (const struct figure *barn = table_figures(table);
         barn < table_figures(table) + table->figure_count; barn++)
        if (barn->kind == BARN)
            scores[barn->seat] +=
                (float)barn_rate(game) *
                carcassonne_hoped_cities(game, figure_feature(table, barn), turns);
}

/* Setting up and storing */

static bool check_deck_tile(const struct setup *setup, const struct tile *tile, struct refusal *why)
{
    (void)setup;
    return tile != &tiles[ABBEY_TILE] ||
           refuse_field(why, "deck", "tile_not_in_game",
                        "%s is each seat's abbey, and is never drawn. Take it out of the deck.",
                        tile->id);
}

static void fill_box(const struct setup *setup, int first, struct box *box)
{
    box->kinds[first + ABBEY_TILE].kept = (uint8_t)setup->seats;
}

static void start(struct carcassonne *game)
{
    tile_laid(game, NULL);
    state_of(&game->table)->round_first = NOT_BEGUN;
}

static void save(const struct carcassonne *game, struct packer *out)
{
    const struct abbey_state *state = state_of(&game->table);

    pack(out, state->round_first);
    pack(out, state->round_asked);
    for (int seat = 0; seat < game->table.seats; seat++) {
        pack(out, game->table.supply[seat][ABBEY]);
        pack(out, state->wagon_from[seat]);
    }
}

static void load(struct carcassonne *game, struct unpacker *in)
{
    struct table *table = &game->table;
    struct abbey_state *state = state_of(table);

    state->round_first = unpack(in, NOT_BEGUN, table->seats - 1);
    state->round_asked = unpack(in, 0, table->seats);
    for (int seat = 0; seat < table->seats; seat++) {
        table->supply[seat][ABBEY] = (uint8_t)unpack(in, 0, table->supply[seat][ABBEY]);
        if (table->supply[seat][ABBEY] > 0)
            table_load_tile(table, abbey_kind(), in);
        state->wagon_from[seat] = unpack(in, AT_HOME, table->board.segment_count - 1);
    }
    if (table->step->number == STEP_WAGON && table->actor >= 0)
        in->failed |=
            state->wagon_from[table->actor] == AT_HOME || table->supply[table->actor][WAGON] == 0;
}

static const struct expansion_figure figures[] = {
    {MAYOR, "mayor", "With Abbey & Mayor.", .count = 1, .strength = 1, .stands_on = mayor_stands_on,
     .strength_on = mayor_strength},
    {WAGON, "wagon", "With Abbey & Mayor.", .count = 1, .strength = 1,
     .stands_on = wagon_stands_on},
    {BARN, "barn", "With Abbey & Mayor.", .count = 1, .stands_on = barn_stands_on,
     .may_stand = barn_may_stand, .corner = barn_corner},
    {ABBEY, "abbey", "With Abbey & Mayor.", .count = 1, .never_placed = true},
    {0},
};

static const struct expansion_move moves[] = {
    {MOVE_PLACE_ABBEY, .rule = &place_abbey_rule},
    {MOVE_WAGON, .rule = &move_wagon_rule},
    {0},
};

static const struct choice wagon_moves[] = {
    {"nearby", "A wagon moves on to its own tile or one of the eight round it."},
    {"connected", "A wagon moves on to any feature that is linked to the one that it leaves."},
    {0},
};

static const struct expansion_option options[] = {
    {OPTION_WAGON_MOVES,
     {"wagon_moves", "Where a wagon may go once its feature is scored.", FIELD_CHOICE,
      .choices = wagon_moves}},
    {OPTION_LAST_ABBEYS,
     {"last_abbeys", "Whether each seat may still lay its abbey once the bag is empty.",
      FIELD_BOOLEAN, .fallback = true}},
    {0},
};

static const struct step steps[] = {
    {STEP_ABBEY, "abbey", begin_abbey, .list = list_abbeys,
     .move_types = 1 << MOVE_PLACE_ABBEY | 1 << MOVE_PASS},
    {STEP_BARNS, "barns", .begin = score_barn_fields},
    {STEP_WAGON, "wagon", begin_wagon, .list = list_wagon_moves, .pass = next_wagon,
     .move_types = 1 << MOVE_WAGON | 1 << MOVE_PASS},
    {STEP_LAST_ABBEY, "last_abbey", begin_last_abbey, .list = list_abbeys, .pass = pass_last_abbey,
     .move_types = 1 << MOVE_PLACE_ABBEY | 1 << MOVE_PASS, .phase = "abbey"},
    {0},
};

const struct expansion abbey_and_mayor_expansion = {
    ID,
    "Abbey & Mayor: an abbey to fill a hole, a mayor for cities, a wagon that moves on, and a "
    "barn.",
    TILE_SET("abbey_and_mayor", tiles),
    .figures = figures,
    .moves = moves,
    .options = options,
    .steps = steps,
    .state_size = sizeof(struct abbey_state),
    .check_deck_tile = check_deck_tile,
    .fill_box = fill_box,
    .start = start,
    .tile_laid = tile_laid,
    .add_due_features = add_due_features,
    .completed = completed,
    .score_farms = score_farms,
    .estimate = estimate,
    .save = save,
    .load = load,
};
