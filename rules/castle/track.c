#include "rules/castle/track.h"

enum { COPIES = 2 };

const struct choice wall_tile_choices[] = {
    [SECOND_TURN] = {"second_turn", "Take another turn."},
    [DOUBLE_TOWER] = {"double_tower", "A finished tower pays double."},
    [DOUBLE_HOUSE] = {"double_house", "A finished house pays double."},
    [UNFINISHED_PATH] = {"unfinished_path", "At the end, an unfinished path pays 1 a tile."},
    [UNFINISHED_TOWER] = {"unfinished_tower", "At the end, an unfinished tower pays 2 a tile."},
    [UNFINISHED_HOUSE] = {"unfinished_house", "At the end, an unfinished house pays 1 a tile."},
    [RICH_COURT] = {"rich_court", "At the end, a court pays 4 a market."},
    [LARGER_KEEP] = {"larger_keep", "At the end, the keep counts 2 more."},
    [FIVE_POINTS] = {"five_points", "At the end, 5 points."},
    {0},
};

static const struct field event_fields[] = {
    {"seat", "Whose wall tile it is.", .kind = FIELD_INTEGER},
    {"wall_tile", "Its kind.", FIELD_CHOICE, .choices = wall_tile_choices},
    {"tower", "The index in `track` of the tower that held it.", .kind = FIELD_INTEGER},
    {0},
};

const struct event_type take_wall_tile_event = {
    "take_wall_tile", "A score ended on a tower, and its wall tile was turned up.", event_fields};
const struct event_type use_wall_tile_event = {
    "use_wall_tile", "A seat used a wall tile in its turn.", event_fields};

int track_tower_start(const struct castle *game, int tower)
{
    return game->first_tower + TOWER_SPACING * tower;
}

void track_start(struct castle *game, int first_tower)
{
    game->first_tower = first_tower;
    for (int tower = 0; tower < TRACK_TOWERS; tower++)
        game->wall_tiles[tower] = (struct wall_tile){tower / COPIES, FACE_DOWN, NOBODY};
}

void track_deal(struct castle *game, struct dice *dice)
{
    int seen[WALL_TILE_KINDS] = {0};
    uint8_t unseen[COPIES * WALL_TILE_KINDS];
    size_t count = 0;

    for (int tower = 0; tower < TRACK_TOWERS; tower++)
        seen[game->wall_tiles[tower].kind] += game->wall_tiles[tower].status != FACE_DOWN;
    for (int kind = 0; kind < WALL_TILE_KINDS; kind++)
        for (int copy = seen[kind]; copy < COPIES; copy++)
            unseen[count++] = (uint8_t)kind;
    dice_shuffle(dice, unseen, count);
    for (int tower = 0; tower < TRACK_TOWERS && count > 0; tower++)
        if (game->wall_tiles[tower].status == FACE_DOWN)
            game->wall_tiles[tower].kind = unseen[--count];
}

bool track_land(struct castle *game, int seat)
{
    int number = game->table.scores[seat] % TRACK_LENGTH;

    for (int tower = 0; tower < TRACK_TOWERS; tower++) {
        int past = number - track_tower_start(game, tower);

        if (past >= 0 && past < TOWER_WIDTH && game->wall_tiles[tower].seat == NOBODY) {
            game->wall_tiles[tower].seat = seat;
            return true;
        }
    }
    return false;
}

static void tell(const struct castle *game, int tower, const struct event_type *type,
                 const char *verb, struct events *events)
{
    const struct wall_tile *tile = &game->wall_tiles[tower];
    struct writer *out = event_open(events, type, ALL_SEATS);

    write_integer(out, "seat", tile->seat);
    write_string(out, "wall_tile", wall_tile_choices[tile->kind].name);
    write_integer(out, "tower", tower);
    event_close(events, "Seat %d %s the wall tile from %d-%d. %s", tile->seat, verb,
                track_tower_start(game, tower), track_tower_start(game, tower) + TOWER_WIDTH - 1,
                wall_tile_choices[tile->kind].about);
}

void track_turn_over(struct castle *game, struct events *events)
{
    for (int tower = 0; tower < TRACK_TOWERS; tower++) {
        struct wall_tile *tile = &game->wall_tiles[tower];

        if (tile->seat == NOBODY || tile->status != FACE_DOWN)
            continue;
        tile->status = NEW;
        if (events)
            tell(game, tower, &take_wall_tile_event, "takes", events);
    }
}

void track_begin_turn(struct castle *game)
{
    for (struct wall_tile *tile = game->wall_tiles; tile < game->wall_tiles + TRACK_TOWERS; tile++)
        if (tile->status == NEW && tile->seat == game->table.mover)
            tile->status = READY;
}

int track_count(const struct castle *game, int seat, enum wall_tile_kind kind)
{
    int count = 0;

    for (int tower = 0; tower < TRACK_TOWERS; tower++) {
        const struct wall_tile *tile = &game->wall_tiles[tower];

        count += tile->seat == seat && tile->kind == kind &&
                 (tile->status == NEW || tile->status == READY);
    }
    return count;
}

/* The tower whose wall tile the mover could use as this kind, or -1. */
static int find_ready(const struct castle *game, enum wall_tile_kind kind)
{
    for (int tower = 0; tower < TRACK_TOWERS; tower++) {
        const struct wall_tile *tile = &game->wall_tiles[tower];

        if (tile->status == READY && tile->seat == game->table.mover && tile->kind == kind)
            return tower;
    }
    return -1;
}

bool track_may_use(const struct castle *game, enum wall_tile_kind kind, struct refusal *why)
{
    int mover = game->table.mover;

    if (find_ready(game, kind) >= 0)
        return true;
    if (why && track_count(game, mover, kind) > 0)
        return refuse(why, "wall_tile_is_new",
                      "Seat %d took its %s wall tile in this turn, and may use it from the next.",
                      mover, wall_tile_choices[kind].name);
    return refuse(why, "no_wall_tile", "Seat %d holds no %s wall tile.", mover,
                  wall_tile_choices[kind].name);
}

void track_use(struct castle *game, enum wall_tile_kind kind, struct events *events)
{
    int tower = find_ready(game, kind);

    game->wall_tiles[tower].status = USED;
    if (events)
        tell(game, tower, &use_wall_tile_event, "uses", events);
}

void track_save(const struct castle *game, struct packer *out)
{
    for (int tower = 0; tower < TRACK_TOWERS; tower++) {
        pack(out, (int)game->wall_tiles[tower].kind);
        pack(out, (int)game->wall_tiles[tower].status);
        pack(out, game->wall_tiles[tower].seat);
    }
}

void track_load(struct castle *game, struct unpacker *in)
{
    int copies[WALL_TILE_KINDS] = {0};

    for (struct wall_tile *tile = game->wall_tiles; tile < game->wall_tiles + TRACK_TOWERS;
         tile++) {
        tile->kind = unpack(in, 0, WALL_TILE_KINDS - 1);
        tile->status = unpack(in, FACE_DOWN, USED);
        tile->seat = unpack(in, tile->status == FACE_DOWN ? NOBODY : 0, CASTLE_SEATS - 1);
        in->failed |= tile->seat == CHANCE || ++copies[tile->kind] > COPIES;
    }
}
