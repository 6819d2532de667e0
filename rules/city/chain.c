/* The chain always lies unbroken on the outer outline, so a walk from one end comes to the other.
 */
#include "rules/city/chain.h"

#include "rules/city/outline.h"

enum { CLOSING_GAP = 5 };

static struct town town_of(const struct city *game)
{
    return (struct town){&game->table.board, NULL};
}

bool chain_ends_meet(const struct chain *chain)
{
    return chain->has_gate && chain->gap <= CLOSING_GAP;
}

bool chain_is_done(const struct chain *chain)
{
    return chain_ends_meet(chain) || chain_walls_left(chain) == 0;
}

struct wall chain_next(const struct city *game, enum way way)
{
    return outline_step(town_of(game), game->chain.links[chain_end(&game->chain, way)].wall, way);
}

static void measure_gap(struct city *game)
{
    struct chain *chain = &game->chain;

    chain->gap = outline_outer_length(town_of(game), chain->links[GATE].wall) -
                 (chain->last - chain->first + 1);
}

static void add_link(struct city *game, int link, struct wall wall)
{
    struct board *board = &game->table.board;

    game->chain.links[link] = (struct link){wall, NOBODY, NOBODY};
    game->chain.newest = link;
    board_wall(board, wall_tile(board, wall), wall.side);
}

void chain_build_gate(struct city *game, struct wall wall)
{
    game->chain.has_gate = true;
    game->chain.first = game->chain.last = GATE;
    add_link(game, GATE, wall);
    measure_gap(game);
}

void chain_build_wall(struct city *game, enum way way)
{
    struct wall wall = chain_next(game, way);

    add_link(game, way == CLOCKWISE ? ++game->chain.last : --game->chain.first, wall);
    game->chain.gap--;
}

void chain_post_guard(struct city *game, int link, int seat)
{
    game->chain.links[link].guard = (int16_t)seat;
    game->table.supply[seat][FOLLOWER]--;
}

void chain_post_tower(struct city *game, int link, int seat)
{
    game->chain.links[link].tower = (int16_t)seat;
    game->table.supply[seat][TOWER]--;
}

int chain_tower_corner(const struct chain *chain, int link)
{
    return (chain->links[link].wall.side + (link > GATE)) % SIDES;
}

int chain_bare_walls(const struct chain *chain, enum way way)
{
    int count = 0;

    for (int link = chain_end(chain, way); link != GATE && chain->links[link].tower == NOBODY;
         link -= way)
        count++;
    return count;
}

struct stretch chain_open_stretch(const struct city *game)
{
    if (game->chain.has_gate)
        return (struct stretch){chain_next(game, CLOCKWISE), game->chain.gap};
    if (game->table.board.tile_count == 0)
        return (struct stretch){.count = 0};

    struct wall edge = outline_outer_edge(&game->table.board);
    return (struct stretch){edge, outline_outer_length(town_of(game), edge)};
}

void stretch_advance(const struct city *game, struct stretch *stretch)
{
    stretch->edge = outline_step(town_of(game), stretch->edge, CLOCKWISE);
    stretch->count--;
}

void chain_close_ring(struct city *game)
{
    struct board *board = &game->table.board;

    FOR_EACH_OPEN_EDGE (open, game)
        board_wall(board, wall_tile(board, open.edge), open.edge.side);
}

static bool lies_outside(const struct chain *chain, struct town town)
{
    for (int link = chain->first; link < chain->last; link++)
        if (!same_wall(outline_step(town, chain->links[link].wall, CLOCKWISE),
                       chain->links[link + 1].wall))
            return false;
    return outline_outer_length(town, chain->links[GATE].wall) > 0;
}

bool chain_may_lay(const struct table *table, const struct tile *tile, struct placement at,
                   struct refusal *why)
{
    const struct chain *chain = &city_of(table)->chain;

    (void)tile;
    return !chain->has_gate || !outline_may_split(&table->board, at) ||
           lies_outside(chain, (struct town){&table->board, &at}) ||
           refuse(why, "shuts_wall_in",
                  "A tile at %d,%d would shut a part of the wall in. The wall must stay on the "
                  "outside of the city.",
                  at.x, at.y);
}

void chain_tile_laid(struct table *table, struct events *events)
{
    (void)events;
    if (city_of(table)->chain.has_gate)
        measure_gap(city_of(table));
}

/* The gate and the number of walls on each side of it say where every wall lies. */
void chain_save(const struct city *game, struct packer *out)
{
    const struct chain *chain = &game->chain;

    pack(out, chain->has_gate);
    if (!chain->has_gate)
        return;
    pack(out, chain->links[GATE].wall.x);
    pack(out, chain->links[GATE].wall.y);
    pack(out, chain->links[GATE].wall.side);
    pack(out, GATE - chain->first);
    pack(out, chain->last - GATE);
    pack(out, chain->newest - GATE);
    for (int link = chain->first; link <= chain->last; link++) {
        if (link == GATE)
            continue;
        pack(out, chain->links[link].guard);
        pack(out, chain->links[link].tower);
    }
}

static void load_walls(struct city *game, enum way way, struct unpacker *in)
{
    for (int count = unpack(in, 0, chain_walls_left(&game->chain)); count > 0; count--) {
        in->failed |= game->chain.gap <= 0;
        if (!in->failed)
            chain_build_wall(game, way);
    }
}

/* The seat whose figure of this kind stands on a link, or NOBODY. */
static int load_owner(const struct table *table, int kind, struct unpacker *in)
{
    int seat = unpack(in, NOBODY, table->seats - 1);

    in->failed |= seat == CHANCE || (seat >= 0 && table->supply[seat][kind] == 0);
    return in->failed ? NOBODY : seat;
}

static void load_figures(struct city *game, int link, struct unpacker *in)
{
    int guard = load_owner(&game->table, FOLLOWER, in);
    int tower = load_owner(&game->table, TOWER, in);

    if (guard != NOBODY)
        chain_post_guard(game, link, guard);
    if (tower != NOBODY)
        chain_post_tower(game, link, tower);
}

void chain_load(struct city *game, struct unpacker *in)
{
    struct chain *chain = &game->chain;
    struct wall gate;

    if (!unpack(in, false, true))
        return;
    gate.x = unpack(in, -MOVE_FIELD_MAX, MOVE_FIELD_MAX);
    gate.y = unpack(in, -MOVE_FIELD_MAX, MOVE_FIELD_MAX);
    gate.side = unpack(in, NORTH, WEST);
    in->failed |= !outline_has_edge(town_of(game), gate);
    if (in->failed)
        return;
    chain_build_gate(game, gate);
    in->failed |= chain->gap < 0;
    load_walls(game, ANTICLOCKWISE, in);
    load_walls(game, CLOCKWISE, in);
    chain->newest = GATE + unpack(in, chain->first - GATE, chain->last - GATE);
    for (int link = chain->first; link <= chain->last; link++)
        if (link != GATE)
            load_figures(game, link, in);
}
