#include "rules/castle/view.h"

#include "rules/castle/grounds.h"
#include "rules/castle/track.h"
#include "rules/castle/worth.h"
#include "rules/table/sheet.h"

static const struct choice statuses[] = {
    [FACE_DOWN] = {"face_down", "It lies on its tower."},
    [NEW] = {"new", "Its holder may use it from their next turn."},
    [READY] = {"ready", "Its holder may use it, or it counts at the end."},
    [USED] = {"used", "It has been played."},
    {0},
};

static const struct field supply_fields[] = {
    {"follower", "Followers.", .kind = FIELD_INTEGER},
    {"keep", "1 until the seat scores a house.", .kind = FIELD_INTEGER},
    {0},
};

static const struct field ground_fields[] = {
    X_FIELD, Y_FIELD, {"kind", "Always floor.", .kind = FIELD_STRING}, {0}};

static const struct field tower_fields[] = {
    {"from", "The tower's lower number on the track, which loops at 100.", .kind = FIELD_INTEGER},
    {"to", "Its higher number.", .kind = FIELD_INTEGER},
    {"wall_tile", "Null while it lies face down.", FIELD_CHOICE, .nullable = true,
     .choices = wall_tile_choices},
    {"seat", "Who took it.", FIELD_INTEGER, .nullable = true},
    {"status", "What has become of it.", FIELD_CHOICE, .choices = statuses},
    {0},
};

const struct field castle_state_fields[] = {
    TABLE_STATE_FIELDS,
    SUPPLY_FIELD(supply_fields),
    {"ground", "The 76 squares that take a tile, filled or not.", FIELD_OBJECT, FIELD_LIST,
     .fields = ground_fields},
    WALLS_FIELD,
    {"keeps", "The size that each seat's keep counts for, wall tiles included.", FIELD_INTEGER,
     .shape = FIELD_LIST},
    {"track", "The towers of the score track, with their wall tiles.", FIELD_OBJECT, FIELD_LIST,
     .fields = tower_fields},
    {0},
};

void castle_show_keeps(const struct table *table, const struct piece_output *output)
{
    for (int seat = 0; seat < CASTLE_SEATS; seat++) {
        int segment = castle_of(table)->keeps[seat].segment;
        if (segment == NO_KEEP)
            continue;

        const struct laid *laid = segment_tile(&table->board, segment);
        output_add_figure(output,
                          (struct other_figure){"keep", seat, laid->x, laid->y, .beside = segment});
    }
}

static void show_square(const struct piece_output *output, int x, int y)
{
    if (output->out) {
        open_object(output->out, NULL);
        write_integer(output->out, "x", x);
        write_integer(output->out, "y", y);
        write_string(output->out, "kind", "floor");
        close_object(output->out);
    } else if (board_tile_at(output->board, x, y) == NO_TILE) {
        scene_add(output->scene, PIECE_GROUND, .name = "floor", .x = x, .y = y);
    }
}

static void show_floor(const struct piece_output *output)
{
    for (int y = 0; y < GROUNDS_ROWS; y++)
        for (int x = 0; x < GROUNDS_COLUMNS; x++)
            if (grounds_has_floor(x, y))
                show_square(output, x, y);
}

/* No seat sees a face-down wall tile before the game is finished. */
static const char *face_of(const struct wall_tile *tile, seat_set viewers)
{
    return tile->status != FACE_DOWN || viewers == ALL_SEATS ? wall_tile_choices[tile->kind].name
                                                             : NULL;
}

static void describe_track(const struct castle *game, seat_set viewers, struct writer *out)
{
    open_list(out, "track");
    for (int tower = 0; tower < TRACK_TOWERS; tower++) {
        const struct wall_tile *tile = &game->wall_tiles[tower];

        open_object(out, NULL);
        write_integer(out, "from", track_tower_start(game, tower));
        write_integer(out, "to", track_tower_start(game, tower) + TOWER_WIDTH - 1);
        write_string(out, "wall_tile", face_of(tile, viewers));
        write_seat(out, "seat", tile->seat);
        write_string(out, "status", statuses[tile->status].name);
        close_object(out);
    }
    close_list(out);
}

void castle_describe(const void *state, seat_set viewers, struct writer *out)
{
    const struct castle *game = state;
    struct piece_output output = {&game->table.board, out, NULL};

    table_describe(&game->table, ALL_PILES, viewers, out);
    open_list(out, "ground");
    show_floor(&output);
    close_list(out);
    open_list(out, "walls");
    grounds_show_walls(&output);
    close_list(out);
    open_list(out, "keeps");
    for (int seat = 0; seat < CASTLE_SEATS; seat++)
        write_integer(out, NULL, castle_keep_size(game, seat));
    close_list(out);
    describe_track(game, viewers, out);
}

static void scene_seat(const struct castle *game, int seat, struct scene *scene)
{
    table_scene_supply(&game->table, seat, scene);
    if (game->keeps[seat].segment != NO_KEEP)
        scene_add(scene, PIECE_COUNTER, .name = "keep_size", .seat = seat,
                  .value = castle_keep_size(game, seat));
    for (int kind = 0; kind < WALL_TILE_KINDS; kind++)
        if (track_count(game, seat, kind) > 0)
            scene_add(scene, PIECE_COUNTER, .name = wall_tile_choices[kind].name, .seat = seat,
                      .value = track_count(game, seat, kind));
}

static void scene_track(const struct castle *game, struct scene *scene)
{
    scene_add(scene, PIECE_ROW, .text = "Wall tiles at", .seat = NOBODY);
    for (int tower = 0; tower < TRACK_TOWERS; tower++)
        if (game->wall_tiles[tower].seat == NOBODY)
            sheet_cell(scene, "%d-%d", track_tower_start(game, tower),
                       track_tower_start(game, tower) + TOWER_WIDTH - 1);
}

void castle_scene(const void *state, seat_set viewers, struct scene *scene)
{
    const struct castle *game = state;
    struct piece_output output = {&game->table.board, NULL, scene};

    show_floor(&output);
    grounds_show_walls(&output);
    table_scene(&game->table, ALL_PILES, viewers, scene);
    for (int seat = 0; seat < CASTLE_SEATS; seat++)
        scene_seat(game, seat, scene);
    scene_track(game, scene);
}
