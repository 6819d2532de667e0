#include "rules/city/view.h"

#include "rules/city/building.h"
#include "rules/city/chain.h"
#include "rules/city/scoring.h"

static const struct field supply_fields[] = {
    {"follower", "Followers, for the tiles and as guards.", .kind = FIELD_INTEGER},
    {"tower", "Towers.", .kind = FIELD_INTEGER},
    {0},
};

const struct field city_state_fields[] = {
    TABLE_STATE_FIELDS,
    SUPPLY_FIELD(supply_fields),
    WALLS_FIELD,
    {"stacks", "The tiles left in each of the three stacks.", FIELD_INTEGER, .shape = FIELD_LIST},
    {"walls_left", "How many of the 70 walls are not built.", .kind = FIELD_INTEGER},
    {"round_left", "The pieces still to be built in this round.", .kind = FIELD_INTEGER},
    {"gap", "The outer edges between the wall's ends. At 5 the game ends. Null before the gate.",
     FIELD_INTEGER, .nullable = true},
    {0},
};

void city_show_guards_and_towers(const struct table *table, const struct piece_output *output)
{
    const struct chain *chain = &city_of(table)->chain;

    FOR_EACH_LINK (link, chain) {
        struct wall wall = link->wall;

        if (link->guard != NOBODY)
            output_add_figure(output, (struct other_figure){"follower", link->guard, wall.x, wall.y,
                                                            .beside = -1, .stands = ON_SIDE,
                                                            .side = wall.side, .look = "guard"});
        if (link->tower != NOBODY)
            output_add_figure(
                output, (struct other_figure){
                            "tower", link->tower, wall.x, wall.y, .beside = -1, .stands = ON_CORNER,
                            .side = chain_tower_corner(chain, (int)(link - chain->links))});
    }
}

/* In clockwise order. */
static void show_walls(const struct city *game, const struct piece_output *output)
{
    FOR_EACH_LINK (link, &game->chain)
        output_add_wall(output, link->wall, link == &game->chain.links[GATE]);
    if (game->table.actor == NOBODY)
        FOR_EACH_OPEN_EDGE (open, game)
            output_add_wall(output, open.edge, false);
}

void city_describe(const void *state, seat_set viewers, struct writer *out)
{
    const struct city *game = state;

    table_describe(&game->table, ALL_PILES, viewers, out);
    open_list(out, "walls");
    show_walls(game, &(struct piece_output){&game->table.board, out, NULL});
    close_list(out);
    open_list(out, "stacks");
    for (int stack = 0; stack < STACKS; stack++)
        write_integer(out, NULL, city_stack_size(&game->table, stack));
    close_list(out);
    write_integer(out, "walls_left", chain_walls_left(&game->chain));
    write_integer(out, "round_left", city_round_left(game));
    if (game->chain.has_gate)
        write_integer(out, "gap", game->chain.gap);
    else
        write_null(out, "gap");
}

static void scene_stock(const struct city *game, struct scene *scene)
{
    static const char *const stacks[STACKS] = {"first_stack", "second_stack", "third_stack"};

    for (int stack = 0; stack < STACKS; stack++)
        if (city_stack_size(&game->table, stack) > 0)
            scene_add(scene, PIECE_COUNTER, .name = stacks[stack],
                      .value = city_stack_size(&game->table, stack));
    scene_add(scene, PIECE_ROW, .text = "Walls", .seat = NOBODY);
    scene_add(scene, PIECE_COUNTER, .name = "left", .value = chain_walls_left(&game->chain),
              .total = CITY_WALLS);
    if (game->chain.has_gate)
        scene_add(scene, PIECE_COUNTER, .name = "gap_between_the_ends", .value = game->chain.gap);
    if (city_round_left(game) > 0)
        scene_add(scene, PIECE_COUNTER, .name = "to_build_in_this_round",
                  .value = city_round_left(game));
}

void city_scene(const void *state, seat_set viewers, struct scene *scene)
{
    const struct city *game = state;

    show_walls(game, &(struct piece_output){&game->table.board, NULL, scene});
    table_scene(&game->table, ALL_PILES, viewers, scene);
    scene_stock(game, scene);
    for (int seat = 0; seat < game->table.seats; seat++)
        table_scene_supply(&game->table, seat, scene);
}

void city_describe_features(const void *state, struct writer *out)
{
    table_describe_features(state, &(struct pricing){city_price, .only_complete = true}, out);
}
