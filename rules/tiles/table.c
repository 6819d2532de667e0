/* Runs a turn through its steps, and hands each move to the rule of its type. */
#include "rules/tiles/table.h"

#include "rules/tiles/compiler.h"
#include "rules/tiles/laying.h"

static const struct move_rule *rule_of(const struct table *table, move_t move)
{
    return (const struct move_rule *)table->game->move_types[move_type_of(move)];
}

void table_begin_steps(struct table *table, struct events *events)
{
    while (!table->step->begin(table, events)) {
        table_enter(table, table->step->number + 1);
        if (!table->step->begin)
            return;
    }
}

void table_finish(struct table *table)
{
    table->actor = NOBODY;
}

bool table_next_turn(struct table *table, struct events *events)
{
    table->mover = seat_after(table->mover, table->seats);
    table_go_to(table, STEP_DEAL, events);
    return true;
}

bool table_has_choice(struct table *table, struct events *events)
{
    (void)events;
    return table_moves(table, NULL, 0) > 1;
}

const struct event_type pass_event = {
    "pass",
    "A seat passed.",
    (const struct field[]){{"seat", "Who passed.", .kind = FIELD_INTEGER}, {0}},
};

static inline void pass(struct table *table, struct events *events)
{
    if (table->step->pass)
        table->step->pass(table, events);
    else
        table_go_on(table, events);
}

static NOINLINE void tell_and_pass(struct table *table, struct events *events)
{
    write_integer(event_open(events, &pass_event, ALL_SEATS), "seat", table->actor);
    event_close(events, "Seat %d passes.", table->actor);
    pass(table, events);
}

static void play_pass(struct table *table, move_t move, struct events *events)
{
    (void)move;
    if (events)
        tell_and_pass(table, events);
    else
        pass(table, NULL);
}

static void label_pass(const struct table *table, move_t move, struct text *text)
{
    (void)table;
    (void)move;
    text_add(text, "Pass.");
}

const struct move_rule pass_rule = {
    {"pass", "Does nothing in this phase.", {{0}}},
    .play = play_pass,
    .label = label_pass,
};

int table_to_act(const void *state)
{
    return ((const struct table *)state)->actor;
}

/* A turn is numbered by the tiles that lay on the board when it began. */
struct turn_id table_turn(const void *state)
{
    const struct table *table = state;
    int laid =
        table->game->turn_tiles ? table->game->turn_tiles(table) : table->step->number > STEP_TILE;

    return (struct turn_id){table->actor == NOBODY ? NOBODY : table->mover,
                            table->board.tile_count - laid};
}

const char *table_phase(const void *state)
{
    const struct table *table = state;

    if (table->actor < 0)
        return table->actor == CHANCE ? "draw" : "over";
    return table->step->phase ? table->step->phase : table->step->name;
}

size_t table_moves(const void *state, move_t *out, size_t room)
{
    const struct table *table = state;
    struct move_list list = {.room = room};

    list.moves = out;
    if (table->actor >= 0)
        table->step->list(table, &list);
    return list.count;
}

static bool refuse_phase(const struct table *table, move_t move, struct refusal *why)
{
    move_t example = move_pass();
    size_t count = table_moves(table, &example, 1);

    return refuse(why, "wrong_phase", "The phase is \"%s\", which has no %s. %s %s.",
                  table_phase(table), rule_of(table, move)->type.name,
                  count == 1 ? "Its only move is" : "Play one of its moves, such as",
                  rule_of(table, example)->type.name);
}

bool table_check(const void *state, move_t *move, struct refusal *why)
{
    const struct table *table = state;
    const struct move_rule *rule = rule_of(table, *move);

    if (table->actor < 0)
        return refuse(why, "no_turn", "No seat is to move.");
    if (!(table->step->move_types >> move_type_of(*move) & 1))
        return refuse_phase(table, *move, why);
    if (table->step->allows && !table->step->allows(table, *move, why))
        return false;
    return !rule->check || rule->check(table, move, why);
}

void table_play(void *state, move_t move, struct events *events)
{
    rule_of(state, move)->play(state, move, events);
}

void table_chance(void *state, struct dice *dice, struct events *events)
{
    struct table *table = state;
    table->step->chance(table, dice, events);
}

bool table_same_move(const void *state, move_t accepted, move_t listed)
{
    if (move_type_of(accepted) == MOVE_PLACE_TILE)
        return move_with_least_turns(state, accepted) == listed;
    return accepted == listed;
}

int table_score(const void *state, int seat)
{
    return ((const struct table *)state)->scores[seat];
}

void table_label(const void *state, move_t move, struct text *text)
{
    rule_of(state, move)->label(state, move, text);
}

move_t table_pick_listed(const struct table *table, struct dice *dice)
{
    enum { ROOM = 256 };
    move_t moves[ROOM];
    struct move_list list = {.moves = moves, .room = ROOM};

    table->step->list(table, &list);
    size_t pick = list.count > 1 ? dice_roll(dice, (uint32_t)list.count) : 0;
    if (pick < ROOM)
        return moves[pick];

    list = (struct move_list){.moves = moves, .room = 1, .skip = pick};
    table->step->list(table, &list);
    return moves[0];
}

move_t table_random_move(const void *state, struct dice *dice)
{
    const struct table *table = state;
    return table->step->random_move ? table->step->random_move(table, dice)
                                    : table_pick_listed(table, dice);
}
