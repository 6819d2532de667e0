#include "rules/city/towers.h"

#include "rules/city/chain.h"

#define CORNER_FIELD                                                                               \
    {                                                                                              \
        "corner", "The corner of that square.", FIELD_CHOICE, .choices = corner_choices            \
    }

const struct event_type place_tower_event = {
    "place_tower",
    "A tower went on an end of the wall.",
    (const struct field[]){
        {"seat", "Its owner.", .kind = FIELD_INTEGER}, X_FIELD, Y_FIELD, CORNER_FIELD, {0}},
};

static move_t move_at_end(const struct chain *chain, enum way way)
{
    int link = chain_end(chain, way);

    return move_make(MOVE_PLACE_TOWER, chain->links[link].wall.x, chain->links[link].wall.y,
                     chain_tower_corner(chain, link), 0);
}

/* Four squares share a corner, and a move may name it by any of them. */
static uint32_t point_of(move_t move)
{
    static const struct offset corners[SIDES] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    struct offset corner = corners[move_field(move, 2)];

    return square_key(move_field(move, 0) + corner.x, move_field(move, 1) + corner.y);
}

static bool is_free(const struct table *table, enum way way)
{
    return table->supply[table->actor][TOWER] > 0 &&
           chain_bare_walls(&city_of(table)->chain, way) > 0;
}

static void list_towers(const struct table *table, struct move_list *list)
{
    for (int way = ANTICLOCKWISE; way <= CLOCKWISE; way += 2)
        if (is_free(table, way))
            move_list_add(list, move_at_end(&city_of(table)->chain, way));
    move_list_add(list, move_pass());
}

const struct step tower_step = {
    STEP_TOWER,
    "tower",
    .begin = table_has_choice,
    .list = list_towers,
    .move_types = 1 << MOVE_PLACE_TOWER | 1 << MOVE_PASS,
};

static struct phrase corner_phrase(move_t move)
{
    struct phrase phrase;
    struct text text = text_in(phrase.chars, sizeof phrase.chars);

    text_add(&text, "%d,%d %s", move_field(move, 0), move_field(move, 1),
             corner_choices[move_field(move, 2)].name);
    return phrase;
}

static bool check_tower(const struct table *table, move_t *move, struct refusal *why)
{
    const struct chain *chain = &city_of(table)->chain;

    for (int way = ANTICLOCKWISE; way <= CLOCKWISE; way += 2) {
        if (point_of(*move) != point_of(move_at_end(chain, way)))
            continue;
        *move = move_at_end(chain, way);
        return is_free(table, way) ||
               refuse(why, "no_new_wall",
                      "The wall ends at %s with a tower or the gate. Choose its other end.",
                      corner_phrase(*move).chars);
    }
    return refuse(why, "not_an_end", "A tower goes on an end of the wall: %s or %s.",
                  corner_phrase(move_at_end(chain, ANTICLOCKWISE)).chars,
                  corner_phrase(move_at_end(chain, CLOCKWISE)).chars);
}

static enum way way_of(const struct chain *chain, move_t move)
{
    return move == move_at_end(chain, CLOCKWISE) ? CLOCKWISE : ANTICLOCKWISE;
}

static void tell_tower(int seat, move_t move, struct events *events)
{
    struct writer *out = event_open(events, &place_tower_event, ALL_SEATS);

    write_integer(out, "seat", seat);
    write_integer(out, "x", move_field(move, 0));
    write_integer(out, "y", move_field(move, 1));
    write_string(out, "corner", corner_choices[move_field(move, 2)].name);
    event_close(events, "Seat %d puts a tower at %s.", seat, corner_phrase(move).chars);
}

static void play_tower(struct table *table, move_t move, struct events *events)
{
    struct city *game = city_of(table);
    struct scoreboard scoreboard = table_scoreboard(table, events);
    enum way way = way_of(&game->chain, move);
    int walls = chain_bare_walls(&game->chain, way);

    chain_post_tower(game, chain_end(&game->chain, way), table->actor);
    if (events)
        tell_tower(table->actor, move, events);
    scoreboard_award(&scoreboard, table->actor, "tower", "wall", walls, walls);
    table_go_on(table, events);
}

static void label_tower(const struct table *table, move_t move, struct text *text)
{
    const struct chain *chain = &city_of(table)->chain;

    text_add(text, "Put a tower at %s, for %d.", corner_phrase(move).chars,
             chain_bare_walls(chain, way_of(chain, move)));
}

const struct move_rule place_tower_rule = {
    {"place_tower", "Puts a tower on an end of the wall.", {X_FIELD, Y_FIELD, CORNER_FIELD}},
    check_tower,
    play_tower,
    label_tower,
};
