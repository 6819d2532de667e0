#include "rules/city/building.h"

#include "rules/city/chain.h"
#include "rules/city/outline.h"
#include "rules/city/scoring.h"

/* The stacks are cut from one shuffled heap, so they are no more than its last tiles counted off.
 * A tile in a hand still counts for its stack. These are the tiles that come after each stack. */
static const int later_tiles[STACKS] = {25 + 20, 20, 0};

int city_stack_size(const struct table *table, int stack)
{
    int left = table_tiles_to_come(table, ALL_PILES);

    if (stack > 0 && left > later_tiles[stack - 1])
        left = later_tiles[stack - 1];
    return left > later_tiles[stack] ? left - later_tiles[stack] : 0;
}

int city_round_size(const struct table *table)
{
    int stack = 0;

    while (stack < STACKS - 1 && table_tiles_to_come(table, ALL_PILES) < later_tiles[stack])
        stack++;
    return stack * table->seats * (table->seats == 2 ? 2 : 1);
}

int city_round_left(const struct city *game)
{
    int step = game->table.step->number;

    if (step < STEP_GATE || step > STEP_GUARD || chain_is_done(&game->chain))
        return 0;
    return city_round_size(&game->table) - game->built - (step == STEP_GUARD);
}

const struct event_type wall_round_event = {
    "wall_round",
    "A tile paid, so all seats build.",
    (const struct field[]){{"seat", "Who builds first.", .kind = FIELD_INTEGER},
                           {"pieces", "How many pieces in all.", .kind = FIELD_INTEGER},
                           {0}},
};

static const struct field build_fields[] = {
    {"seat", "The builder.", .kind = FIELD_INTEGER}, X_FIELD, Y_FIELD, SIDE_FIELD, {0}};

const struct event_type build_gate_event = {"build_gate", "The gate was built.", build_fields};
const struct event_type build_wall_event = {"build_wall", "A wall was built.", build_fields};

void city_tell_round(const struct city *game, struct events *events)
{
    struct writer *out = event_open(events, &wall_round_event, ALL_SEATS);

    write_integer(out, "seat", game->table.mover);
    write_integer(out, "pieces", city_round_size(&game->table));
    event_close(events, "A round of %d pieces of wall begins with seat %d.",
                city_round_size(&game->table), game->table.mover);
}

static const char *piece_name(move_t move)
{
    return move_type_of(move) == MOVE_BUILD_GATE ? "the gate" : "a wall";
}

static void label_building(const struct table *table, move_t move, struct text *text)
{
    (void)table;
    text_add(text, "Build %s at %s.", piece_name(move), wall_phrase(move_wall(move)).chars);
}

static void finish_building(struct table *table, move_t move, const struct event_type *type,
                            struct events *events)
{
    if (events) {
        struct writer *out = event_open(events, type, ALL_SEATS);

        write_integer(out, "seat", table->actor);
        wall_describe(move_wall(move), out);
        event_close(events, "Seat %d builds %s at %s.", table->actor, piece_name(move),
                    wall_phrase(move_wall(move)).chars);
    }
    city_score_finished(table, events);
    table_go_to(table, STEP_GUARD, events);
}

/* The gate */

static bool begin_gate(struct table *table, struct events *events)
{
    (void)events;
    return !city_of(table)->chain.has_gate;
}

static void list_gates(const struct table *table, struct move_list *list)
{
    FOR_EACH_OPEN_EDGE (open, city_of(table))
        move_list_add(list, move_at_wall(MOVE_BUILD_GATE, open.edge));
}

const struct step gate_step = {
    STEP_GATE, "gate", .begin = begin_gate, .list = list_gates, .move_types = 1 << MOVE_BUILD_GATE,
};

static bool check_gate(const struct table *table, move_t *move, struct refusal *why)
{
    struct town town = {&table->board, NULL};
    struct wall gate = move_wall(*move);

    if (!town_has_tile(town, gate.x, gate.y))
        return refuse(why, "no_tile", "No tile lies at %d,%d. Name the tile inside the gate.",
                      gate.x, gate.y);
    return (outline_has_edge(town, gate) && outline_outer_length(town, gate) > 0) ||
           refuse(why, "not_an_outer_edge",
                  "%s lies inside the city. The gate goes on an outer edge.",
                  wall_phrase(gate).chars);
}

static void play_gate(struct table *table, move_t move, struct events *events)
{
    chain_build_gate(city_of(table), move_wall(move));
    finish_building(table, move, &build_gate_event, events);
}

const struct move_rule build_gate_rule = {
    {"build_gate", "Builds the gate on an outer edge.", {X_FIELD, Y_FIELD, SIDE_FIELD}},
    check_gate,
    play_gate,
    label_building,
};

/* Walls */

static bool begin_wall(struct table *table, struct events *events)
{
    (void)events;
    table->actor = city_builder(city_of(table));
    return true;
}

static void list_walls(const struct table *table, struct move_list *list)
{
    move_list_add(list, move_at_wall(MOVE_BUILD_WALL, chain_next(city_of(table), ANTICLOCKWISE)));
    move_list_add(list, move_at_wall(MOVE_BUILD_WALL, chain_next(city_of(table), CLOCKWISE)));
}

const struct step wall_step = {
    STEP_WALL, "wall", .begin = begin_wall, .list = list_walls, .move_types = 1 << MOVE_BUILD_WALL,
};

static bool check_wall(const struct table *table, move_t *move, struct refusal *why)
{
    struct wall one = chain_next(city_of(table), ANTICLOCKWISE);
    struct wall other = chain_next(city_of(table), CLOCKWISE);

    return same_wall(move_wall(*move), one) || same_wall(move_wall(*move), other) ||
           refuse(why, "not_an_end", "A wall extends an end of the chain: build at %s or %s.",
                  wall_phrase(one).chars, wall_phrase(other).chars);
}

static void play_wall(struct table *table, move_t move, struct events *events)
{
    struct city *game = city_of(table);
    bool clockwise = same_wall(move_wall(move), chain_next(game, CLOCKWISE));

    chain_build_wall(game, clockwise ? CLOCKWISE : ANTICLOCKWISE);
    finish_building(table, move, &build_wall_event, events);
}

const struct move_rule build_wall_rule = {
    {"build_wall", "Builds a wall at one end of the chain.", {X_FIELD, Y_FIELD, SIDE_FIELD}},
    check_wall,
    play_wall,
    label_building,
};

static bool begin_next_piece(struct table *table, struct events *events)
{
    struct city *game = city_of(table);

    if (++game->built < city_round_size(table) && !chain_is_done(&game->chain)) {
        table_go_to(table, STEP_WALL, events);
        return true;
    }
    game->built = 0;
    return false;
}

const struct step next_piece_step = {STEP_NEXT_PIECE, "next_piece", .begin = begin_next_piece};
