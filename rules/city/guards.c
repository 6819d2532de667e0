#include "rules/city/guards.h"

#include "rules/city/chain.h"

enum { PUBLIC_POINTS = 2, HISTORIC_POINTS = 3 };

const struct event_type place_guard_event = {
    "place_guard",
    "A follower went on a wall.",
    (const struct field[]){
        {"seat", "Its owner.", .kind = FIELD_INTEGER}, X_FIELD, Y_FIELD, SIDE_FIELD, {0}},
};

/* The unbroken line of tiles that runs in from a wall. */
struct odds {
    int length, public_buildings, historic_buildings;
    struct wall far_end;
};

static struct odds look_from(const struct board *board, struct wall wall)
{
    struct odds odds = {0};
    int inwards = wall.side ^ 2;

    for (int x = wall.x, y = wall.y, tile; (tile = board_tile_at(board, x, y)) != NO_TILE;
         x += around[inwards].x, y += around[inwards].y) {
        const struct tile *face = laid_face(board, &board_tiles(board)[tile]);

        for (const struct segment *segment = face->segments; segment->terrain; segment++) {
            odds.public_buildings += segment_count_mark(segment, &city_public_building);
            odds.historic_buildings += segment_count_mark(segment, &city_historic_building);
        }
        odds.length++;
        odds.far_end = (struct wall){x, y, inwards};
    }
    return odds;
}

struct tally guard_price(const struct board *board, struct wall wall)
{
    struct odds odds = look_from(board, wall);
    struct tally tally = {0};

    tally_add(&tally, city_public_building.name, odds.public_buildings,
              PUBLIC_POINTS * odds.public_buildings);
    tally_add(&tally, city_historic_building.name, odds.historic_buildings,
              HISTORIC_POINTS * odds.historic_buildings);
    return tally;
}

/* The event's `tiles` are the guard's line, from its wall on. */
static void tell_score(const struct scoreboard *scoreboard, const struct link *link,
                       const struct tally *tally)
{
    struct writer *out =
        event_open_score(scoreboard->events, &tile_score_event, link->guard, "guard", tally);
    struct offset inwards = around[link->wall.side ^ 2];
    char buffer[EVENT_TEXT_SIZE];
    struct text causes = text_in(buffer, sizeof buffer);

    open_list(out, "tiles");
    for (int i = 0, length = look_from(&scoreboard->table->board, link->wall).length; i < length;
         i++) {
        open_object(out, NULL);
        write_integer(out, "x", link->wall.x + i * inwards.x);
        write_integer(out, "y", link->wall.y + i * inwards.y);
        close_object(out);
    }
    close_list(out);
    tally_to_text(tally, &causes);
    event_close(scoreboard->events, "Seat %d scores %d for the guard at %s%s.", link->guard,
                tally->points, wall_phrase(link->wall).chars, buffer);
}

void guards_score(const struct city *game, const struct scoreboard *scoreboard)
{
    FOR_EACH_LINK (link, &game->chain) {
        if (link->guard == NOBODY)
            continue;

        struct tally tally = guard_price(&game->table.board, link->wall);
        scoreboard->scores[link->guard] += tally.points;
        if (scoreboard->events && tally.points > 0)
            tell_score(scoreboard, link, &tally);
    }
}

static struct wall new_wall(const struct table *table)
{
    const struct chain *chain = &city_of(table)->chain;

    return chain->links[chain->newest].wall;
}

static bool may_guard(const struct table *table)
{
    const struct chain *chain = &city_of(table)->chain;

    if (chain->newest == GATE || chain->links[chain->newest].guard != NOBODY ||
        table->supply[table->actor][FOLLOWER] == 0)
        return false;

    struct wall opposite = look_from(&table->board, new_wall(table)).far_end;
    FOR_EACH_LINK (link, chain)
        if (link->guard != NOBODY && same_wall(link->wall, opposite))
            return false;
    return true;
}

static void list_guards(const struct table *table, struct move_list *list)
{
    if (may_guard(table))
        move_list_add(list, move_at_wall(MOVE_PLACE_GUARD, new_wall(table)));
    move_list_add(list, move_pass());
}

static bool begin_guard(struct table *table, struct events *events)
{
    table->actor = city_builder(city_of(table));
    return table_has_choice(table, events);
}

const struct step guard_step = {
    STEP_GUARD,
    "guard",
    .begin = begin_guard,
    .list = list_guards,
    .move_types = 1 << MOVE_PLACE_GUARD | 1 << MOVE_PASS,
};

static bool check_guard(const struct table *table, move_t *move, struct refusal *why)
{
    if (!same_wall(move_wall(*move), new_wall(table)))
        return refuse(why, "not_the_new_wall", "A guard must go on the wall just built, at %s.",
                      wall_phrase(new_wall(table)).chars);
    return may_guard(table) || refuse(why, "no_guard", "This wall takes no guard. Pass.");
}

static void play_guard(struct table *table, move_t move, struct events *events)
{
    chain_post_guard(city_of(table), city_of(table)->chain.newest, table->actor);
    if (events) {
        struct writer *out = event_open(events, &place_guard_event, ALL_SEATS);

        write_integer(out, "seat", table->actor);
        wall_describe(move_wall(move), out);
        event_close(events, "Seat %d puts a guard on the wall at %s.", table->actor,
                    wall_phrase(move_wall(move)).chars);
    }
    table_go_on(table, events);
}

static void label_guard(const struct table *table, move_t move, struct text *text)
{
    text_add(text, "Put a guard on the wall at %s, worth %d so far.",
             wall_phrase(move_wall(move)).chars,
             guard_price(&table->board, move_wall(move)).points);
}

const struct move_rule place_guard_rule = {
    {"place_guard", "Puts a follower on the new wall as a guard.", {X_FIELD, Y_FIELD, SIDE_FIELD}},
    check_guard,
    play_guard,
    label_guard,
};
