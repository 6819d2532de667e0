#include "rules/tiles/view.h"

#include "rules/tiles/fit.h"

const struct field laid_tile_fields[] = {
    {"tile", "The tile's id.", .kind = FIELD_STRING}, X_FIELD, Y_FIELD, ROTATION_FIELD, {0},
};

const struct field standing_figure_fields[] = {
    {"seat", "Its owner, if it has one.", FIELD_INTEGER, .nullable = true},
    {"figure", "Its kind.", .kind = FIELD_STRING},
    X_FIELD,
    Y_FIELD,
    {"spot", "The spot of its segment, if it has one.", FIELD_CHOICE, .nullable = true,
     .choices = spot_choices},
    {"segment", "That segment's index in its tile.", FIELD_INTEGER, .nullable = true},
    {"quarter", "The part of the board that it is in, if on no segment.", FIELD_STRING,
     .optional = true},
    {"side", "The side of the square, if it stands on a wall.", FIELD_CHOICE, .optional = true,
     .choices = side_choices},
    {"corner", "The corner of the square, if it stands on one.", FIELD_CHOICE, .optional = true,
     .choices = corner_choices},
    {0},
};

static const struct tile *kind_face(const struct table *table, int kind)
{
    return board_shapes(&table->board)[kind].tile;
}

static void describe_other_figure(const struct board *board,
                                  const struct other_figure *other_figure, struct writer *out)
{
    open_object(out, NULL);
    write_seat(out, "seat", other_figure->seat);
    write_string(out, "figure", other_figure->name);
    if (other_figure->beside >= 0) {
        segment_describe(board, other_figure->beside, out);
    } else {
        write_integer(out, "x", other_figure->x);
        write_integer(out, "y", other_figure->y);
        write_null(out, "spot");
        write_null(out, "segment");
    }
    if (other_figure->quarter)
        write_string(out, "quarter", other_figure->quarter);
    if (other_figure->stands == ON_SIDE)
        write_string(out, "side", side_choices[other_figure->side].name);
    if (other_figure->stands == ON_CORNER)
        write_string(out, "corner", corner_choices[other_figure->side].name);
    close_object(out);
}

void output_add_figure(const struct piece_output *output, struct other_figure other_figure)
{
    static const enum piece_kind kinds[] = {PIECE_FIGURE, PIECE_WALL, PIECE_POST};
    int index = -1;

    if (output->out) {
        describe_other_figure(output->board, &other_figure, output->out);
        return;
    }
    if (other_figure.beside >= 0)
        index = other_figure.beside - segment_tile(output->board, other_figure.beside)->first;
    scene_add(output->scene, kinds[other_figure.stands],
              .name = other_figure.look ? other_figure.look : other_figure.name,
              .text = other_figure.quarter, .seat = other_figure.seat, .x = other_figure.x,
              .y = other_figure.y, .segment = index, .side = other_figure.side);
}

static void show_figures(const struct table *table, const struct piece_output *output)
{
    for (int i = 0; i < table->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];
        const struct laid *laid = segment_tile(&table->board, figure->segment);
        const struct figure_kind *kind = figure_kind(table, figure->kind);
        struct other_figure shown = {kind->name, figure->seat, laid->x, laid->y,
                                     .beside = figure->segment};

        if (kind->corner) {
            shown.stands = ON_CORNER;
            shown.side = kind->corner(table, figure->segment);
        }
        output_add_figure(output, shown);
    }
    if (table->game->other_figures)
        table->game->other_figures(table, output);
}

void table_describe_piles(const struct table *table, unsigned piles, seat_set viewers,
                          const char *count_key, const char *kinds_key, struct writer *out)
{
    int counts[MAX_KINDS];

    write_integer(out, count_key, bag_count(&table->bag, piles));
    if (!table->show_bag)
        return;
    bag_count_kinds(&table->bag, piles, counts);
    for (int seat = 0; piles & ONLY_MAIN_PILE && seat < table->seats; seat++)
        for (int i = 0; !seat_in(viewers, seat) && i < table->hands[seat].count; i++)
            counts[table->hands[seat].kinds[i]]++;
    open_object(out, kinds_key);
    for (int kind = 0; kind < table->limits.kinds; kind++)
        if (counts[kind] > 0)
            write_integer(out, kind_face(table, kind)->id, counts[kind]);
    close_object(out);
}

static void describe_hands(const struct table *table, seat_set viewers, struct writer *out)
{
    open_list(out, "hands");
    for (int seat = 0; seat < table->seats; seat++) {
        const struct tile_hand *hand = &table->hands[seat];

        open_list(out, NULL);
        for (int i = 0; i < hand->count; i++)
            write_string(out, NULL,
                         seat_in(viewers, seat) ? kind_face(table, hand->kinds[i])->id : NULL);
        close_list(out);
    }
    close_list(out);
}

static void describe_tiles(const struct table *table, struct writer *out)
{
    open_list(out, "discarded");
    for (int i = 0; i < table->discard_count; i++)
        write_string(out, NULL, kind_face(table, table_discards(table)[i])->id);
    close_list(out);

    open_list(out, "tiles");
    for (int i = 0; i < table->board.tile_count; i++) {
        const struct laid *laid = &board_tiles(&table->board)[i];

        open_object(out, NULL);
        write_string(out, "tile", kind_face(table, laid->kind)->id);
        write_integer(out, "x", laid->x);
        write_integer(out, "y", laid->y);
        write_integer(out, "rotation", (int64_t)laid->turns * 90);
        close_object(out);
    }
    close_list(out);
}

static void describe_supply(const struct table *table, struct writer *out)
{
    open_list(out, "supply");
    for (int seat = 0; seat < table->seats; seat++) {
        open_object(out, NULL);
        for (int kind = 0; kind < table->figure_kind_count; kind++)
            if (table->full_supply[kind] > 0)
                write_integer(out, figure_kind(table, kind)->name, table->supply[seat][kind]);
        close_object(out);
    }
    close_list(out);
}

void table_describe(const struct table *table, unsigned piles, seat_set viewers, struct writer *out)
{
    write_string(out, "drawn", table->drawn == NO_KIND ? NULL : kind_face(table, table->drawn)->id);
    table_describe_piles(table, piles, viewers, "tiles_left", "bag", out);
    if (table->hand_size > 0)
        describe_hands(table, viewers, out);
    describe_tiles(table, out);
    open_list(out, "figures");
    show_figures(table, &(struct piece_output){&table->board, out, NULL});
    close_list(out);
    describe_supply(table, out);
}

static bool is_choosing(const struct table *table)
{
    return table->actor >= 0 && table->step->number == STEP_TILE && table->drawn == NO_KIND;
}

/* Marks each square on which the mover may lay a tile. */
static void scene_places(const struct table *table, struct scene *scene)
{
    const struct board *board = &table->board;
    struct tile_hand choices = table_tile_choices(table);
    struct visited places;

    visited_clear(&places, board->place_count);
    for (int i = 0; i < choices.count; i++) {
        struct fit_walk walk = {.board = board, .shape = table_shape(table, choices.kinds[i])};

        for (struct placement at; table_next_placement(table, &walk, &at);)
            if (visit(&places, board_square(board, at.x, at.y)->index))
                scene_add(scene, PIECE_PLACE, .x = at.x, .y = at.y);
    }
}

static void scene_rotations(const struct table *table, int kind, struct scene *scene)
{
    const struct shape *shape = table_shape(table, kind);

    scene_add(scene, PIECE_DRAWN, .tile = shape->tile, .value = (1 << shape->turn_count) - 1);
}

static void scene_hand(const struct table *table, int seat, seat_set viewers, struct scene *scene)
{
    const struct tile_hand *hand = &table->hands[seat];

    if (hand->count == 0)
        return;
    scene_add(scene, PIECE_ROW, .text = "Hand", .seat = seat);
    if (!seat_in(viewers, seat)) {
        scene_add(scene, PIECE_COUNTER, .name = "hidden_tiles", .seat = seat, .value = hand->count);
        return;
    }
    for (int i = 0; i < hand->count; i++) {
        if (seat == table->mover && is_choosing(table))
            scene_rotations(table, hand->kinds[i], scene);
        else
            scene_add(scene, PIECE_SPARE, .tile = kind_face(table, hand->kinds[i]), .seat = seat);
    }
}

void table_scene(const struct table *table, unsigned piles, seat_set viewers, struct scene *scene)
{
    enum { DISCARDS_SHOWN = 8 };
    const struct board *board = &table->board;

    for (int i = 0; i < board->tile_count; i++) {
        const struct laid *laid = &board_tiles(board)[i];

        scene_add(scene, PIECE_TILE, .tile = laid_face(board, laid), .x = laid->x, .y = laid->y,
                  .turns = laid->turns,
                  .marked = i >= table->opening_count && laid == board_last(board));
    }
    show_figures(table, &(struct piece_output){board, NULL, scene});
    if (table->drawn != NO_KIND || (is_choosing(table) && seat_in(viewers, table->mover)))
        scene_places(table, scene);
    if (table->drawn != NO_KIND) {
        scene_add(scene, PIECE_ROW, .text = "Drawn", .seat = NOBODY);
        scene_rotations(table, table->drawn, scene);
    }
    for (int seat = 0; seat < table->seats; seat++)
        scene_hand(table, seat, viewers, scene);
    if (table->discard_count > 0)
        scene_add(scene, PIECE_ROW, .text = "Discarded", .seat = NOBODY);
    for (int i = 0; i < table->discard_count; i++)
        if (i + DISCARDS_SHOWN >= table->discard_count)
            scene_add(scene, PIECE_SPARE, .tile = kind_face(table, table_discards(table)[i]));
    scene_add(scene, PIECE_ROW, .text = "Bag", .seat = NOBODY);
    scene_add(scene, PIECE_COUNTER, .name = "tiles", .value = bag_count(&table->bag, piles));
}

void table_scene_supply(const struct table *table, int seat, struct scene *scene)
{
    scene_add(scene, PIECE_ROW, .text = "Supply", .seat = seat);
    for (int kind = 0; kind < table->figure_kind_count; kind++)
        if (table->full_supply[kind] > 0)
            scene_add(scene, PIECE_COUNTER, .name = figure_kind(table, kind)->name, .seat = seat,
                      .value = table->supply[seat][kind], .total = table->full_supply[kind]);
}
