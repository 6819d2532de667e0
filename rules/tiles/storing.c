/*
 * A table as bytes: the turn, the scores, the bag, then the discards, the tiles laid and the
 * figures. Loading lays the tiles again. It asks only that they are safe to lay, not that they were
 * legal, so a later fix to a rule cannot lock a running game out.
 */
#include "rules/tiles/figures.h"
#include "rules/tiles/laying.h"

enum { MAX_SCORE = 100000000 };

void table_save(const struct table *table, struct packer *out)
{
    const struct board *board = &table->board;

    pack(out, table->step->number);
    pack(out, table->mover);
    pack(out, table->actor);
    pack(out, table->last_mover);
    for (int seat = 0; seat < table->seats; seat++)
        pack(out, table->scores[seat]);
    bag_save(&table->bag, out);
    pack(out, table->drawn);

    pack(out, table->discard_count);
    for (int i = 0; i < table->discard_count; i++)
        pack(out, table_discards(table)[i]);

    pack(out, board->tile_count - table->opening_count);
    for (int i = table->opening_count; i < board->tile_count; i++) {
        const struct laid *laid = &board_tiles(board)[i];

        pack(out, laid->kind * SIDES + laid->turns);
        pack(out, laid->x);
        pack(out, laid->y);
    }

    pack(out, table->figure_count);
    for (int i = 0; i < table->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];

        pack(out, figure->seat * MAX_FIGURE_KINDS + figure->kind);
        pack(out, board_nodes(board)[figure->segment].tile);
        pack(out, segment_name(board, figure->segment));
    }
}

static void load_turn(struct table *table, struct unpacker *in)
{
    int number = unpack(in, 0, MAX_STEPS - 1);

    if (table->steps[number] && table->steps[number]->number == number)
        table->step = table->steps[number];
    else
        in->failed = true;
    table->mover = unpack(in, 0, table->seats - 1);
    table->actor = unpack(in, NOBODY, table->seats - 1);
    table->last_mover = unpack(in, 0, table->seats - 1);
    for (int seat = 0; seat < table->seats; seat++)
        table->scores[seat] = unpack(in, -MAX_SCORE, MAX_SCORE);
}

/* Loads the bag, and counts the tiles that have come out of it. */
static void load_bag(struct table *table, int out_of_bag[MAX_KINDS], struct unpacker *in)
{
    int left[MAX_KINDS];

    bag_count_kinds(&table->bag, ALL_PILES, out_of_bag);
    bag_load(&table->bag, in);
    bag_count_kinds(&table->bag, ALL_PILES, left);
    for (int kind = 0; kind < MAX_KINDS; kind++)
        out_of_bag[kind] -= left[kind];
}

/* No more tiles may turn up than came out of the bag: the board has room for just those. */
static bool account_for(int kind, int out_of_bag[MAX_KINDS], struct unpacker *in)
{
    in->failed |= --out_of_bag[kind] < 0;
    return !in->failed;
}

static void load_loose_tiles(struct table *table, int out_of_bag[MAX_KINDS], struct unpacker *in)
{
    table->drawn = unpack(in, NO_KIND, MAX_KINDS - 1);
    if (table->drawn != NO_KIND)
        account_for(table->drawn, out_of_bag, in);
    for (int count = unpack(in, 0, table->limits.tiles); count > 0; count--) {
        int kind = unpack(in, 0, MAX_KINDS - 1);

        if (!account_for(kind, out_of_bag, in))
            return;
        table_discards(table)[table->discard_count++] = (uint8_t)kind;
    }
}

static void load_board(struct table *table, int out_of_bag[MAX_KINDS], struct unpacker *in)
{
    for (int count = unpack(in, 0, table->limits.tiles); count > 0; count--) {
        int face = unpack(in, 0, MAX_KINDS * SIDES - 1);
        int x = unpack(in, -MOVE_FIELD_MAX, MOVE_FIELD_MAX);
        int y = unpack(in, -MOVE_FIELD_MAX, MOVE_FIELD_MAX);
        const struct square *square = board_square(&table->board, x, y);

        in->failed |= !square || square->use != SQUARE_OPEN;
        if (!account_for(face / SIDES, out_of_bag, in))
            return;
        board_lay(&table->board, face / SIDES, (struct placement){x, y, face % SIDES});
    }
}

static void load_figures(struct table *table, struct unpacker *in)
{
    const struct board *board = &table->board;

    for (int count = unpack(in, 0, UINT16_MAX); count > 0; count--) {
        int whose = unpack(in, 0, table->seats * MAX_FIGURE_KINDS - 1);
        int tile = unpack(in, 0, board->tile_count - 1);
        int spot = unpack(in, 0, SPOTS - 1);
        struct figure figure = {0, (uint8_t)(whose / MAX_FIGURE_KINDS),
                                (uint8_t)(whose % MAX_FIGURE_KINDS)};
        if (in->failed)
            return;

        const struct laid *laid = &board_tiles(board)[tile];
        int index = tile_segment_at(laid_face(board, laid), laid->turns, spot);
        in->failed = index < 0 || table->supply[figure.seat][figure.kind] == 0;
        if (in->failed)
            return;
        figure.segment = (uint16_t)(laid->first + index);
        figure_place(table, figure, NULL);
    }
}

bool table_load(struct table *table, struct unpacker *in)
{
    int out_of_bag[MAX_KINDS];

    load_turn(table, in);
    load_bag(table, out_of_bag, in);
    load_loose_tiles(table, out_of_bag, in);
    load_board(table, out_of_bag, in);
    load_figures(table, in);
    return !in->failed;
}

bool table_is_playable(const struct table *table)
{
    const struct step *step = table->step;

    if (table->actor < 0)
        return table->drawn == NO_KIND && (table->actor == NOBODY || step->chance);
    if (!step->list || (table->drawn != NO_KIND) != (step->number == STEP_TILE))
        return false;
    if (step->number > STEP_TILE && table->board.tile_count == 0)
        return false;
    return step == &tile_step ? table_drawn_fits(table) : table_moves(table, NULL, 0) > 0;
}
