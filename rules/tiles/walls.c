#include "rules/tiles/walls.h"

static const struct choice kinds[] = {{"wall", NULL}, {"gate", NULL}, {0}};

const struct field wall_fields[] = {
    X_FIELD, Y_FIELD, SIDE_FIELD, {"kind", "What is built there.", FIELD_CHOICE, .choices = kinds},
    {0},
};

const struct laid *wall_tile(const struct board *board, struct wall wall)
{
    return &board_tiles(board)[board_tile_at(board, wall.x, wall.y)];
}

void wall_describe(struct wall wall, struct writer *out)
{
    write_integer(out, "x", wall.x);
    write_integer(out, "y", wall.y);
    write_string(out, "side", side_choices[wall.side].name);
}

struct phrase wall_phrase(struct wall wall)
{
    struct phrase phrase;
    struct text text = text_in(phrase.chars, sizeof phrase.chars);

    text_add(&text, "%d,%d %s", wall.x, wall.y, side_choices[wall.side].name);
    return phrase;
}

void output_add_wall(const struct piece_output *output, struct wall wall, bool is_gate)
{
    if (output->scene) {
        scene_add(output->scene, PIECE_WALL, .name = kinds[is_gate].name, .seat = NOBODY,
                  .x = wall.x, .y = wall.y, .side = wall.side);
        return;
    }
    open_object(output->out, NULL);
    wall_describe(wall, output->out);
    write_string(output->out, "kind", kinds[is_gate].name);
    close_object(output->out);
}
