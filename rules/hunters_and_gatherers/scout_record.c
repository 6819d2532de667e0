/* Showing and storing what the Scout adds to a game. */
#include "rules/hunters_and_gatherers/scout.h"
#include "rules/tiles/decks.h"
#include "rules/tiles/laying.h"

const struct field special_hand_fields[] = {
    {"tiles", "The special tiles that it has not laid.", FIELD_STRING, .shape = FIELD_LIST},
    {0},
};

void scout_describe(const struct hunters *game, struct writer *out)
{
    int aside = game->scouting.set_aside;

    write_string(out, "set_aside", aside == NO_KIND ? NULL : tile_id_in(hunters_tile_sets, aside));
    open_list(out, "special_tiles");
    for (int seat = 0; seat < game->table.seats; seat++) {
        open_object(out, NULL);
        open_list(out, "tiles");
        for (int special = 0; special < SPECIAL_TILES; special++)
            if (scout_in_hand(game, seat, special))
                write_string(out, NULL, special_face(special)->id);
        close_list(out);
        close_object(out);
    }
    close_list(out);
}

void scout_scene_aside(const struct hunters *game, struct scene *scene)
{
    if (game->scouting.set_aside == NO_KIND)
        return;
    scene_add(scene, PIECE_ROW, .text = "Set aside", .seat = NOBODY);
    scene_add(scene, PIECE_SPARE,
              .tile = tile_numbered(hunters_tile_sets, game->scouting.set_aside));
}

void scout_scene_hand(const struct hunters *game, int seat, struct scene *scene)
{
    for (int special = 0; special < SPECIAL_TILES; special++)
        if (scout_in_hand(game, seat, special))
            scene_add(scene, PIECE_SPARE, .tile = special_face(special), .seat = seat);
}

void scout_save(const struct hunters *game, struct packer *out)
{
    const struct scouting *scouting = &game->scouting;

    pack(out, scouting->refused);
    pack(out, scouting->recalled);
    pack(out, scouting->set_aside);
    for (int special = 0; special < SPECIAL_TILES; special++)
        pack(out, scouting->specials[special].owner);
}

static void load_special(struct hunters *game, int special, struct unpacker *in)
{
    const struct table *table = &game->table;
    struct special *tile = &game->scouting.specials[special];
    int kind = FIRST_SPECIAL + special;

    tile->owner = unpack(in, NOBODY, table->seats - 1);
    for (int i = 0; i < table->board.tile_count; i++)
        if (board_tiles(&table->board)[i].kind == kind)
            tile->post = board_tiles(&table->board)[i].first;

    if (table->drawn == kind)
        in->failed |= tile->owner != table->mover ||
                      table->supply[table->mover][special_figure(special)] == 0;
    else if (tile->post != NOT_LAID)
        in->failed |= tile->owner < 0;
    else if (tile->owner >= 0)
        table_load_tile(&game->table, kind, in);
    in->failed |= tile->owner == CHANCE;
}

void scout_load(struct hunters *game, struct unpacker *in)
{
    struct scouting *scouting = &game->scouting;

    scouting->refused = unpack(in, 0, 1);
    scouting->recalled = unpack(in, 0, 1);
    scouting->set_aside = unpack(in, NO_KIND, START_TILE - 1);
    if (scouting->set_aside != NO_KIND)
        table_load_tile(&game->table, scouting->set_aside, in);
    for (int special = 0; special < SPECIAL_TILES; special++)
        load_special(game, special, in);
}
