/*
 * The snapshot of a tile game, in format 2. It is a sequence of packed integers:
 *
 *   turn      the step's name, the mover, the actor and the last mover, then each seat's score
 *   decks     how many decks the options gave, and how many tiles are left in each
 *   bag       pairs of a number of copies and a kind of tile, then 0
 *   hands     the drawn tile, then how many hands there are, each as a list of kinds
 *   discards  a list of kinds
 *   board     a list of the tiles laid, each as its kind times 4 plus its turns, its x and its y
 *   figures   a list, each as its seat, its kind, the number of its tile and its spot
 *
 * and then the game's own part. A list starts with its length. Kinds and spots go by the numbers
 * that logs use too. Nothing here depends on the size of an array, the number of a pile or the
 * order of the steps.
 *
 * Loading checks only what keeps the engine safe: that each number is in range, that everything
 * fits in the state, and that the game can go on. It does not ask whether the position could have
 * come about, or whether its tiles are those that the box holds today.
 */
#include "rules/tiles/figures.h"
#include "rules/tiles/hands.h"

enum { MAX_SCORE = 100000000, MAX_STEP_NAME = 64 };

/* Saving */

static void save_turn(const struct table *table, struct packer *out)
{
    size_t length = strlen(table->step->name);

    pack(out, (int32_t)length);
    pack_bytes(out, (const uint8_t *)table->step->name, length);
    pack(out, table->mover);
    pack(out, table->actor);
    pack(out, table->last_mover);
    for (int seat = 0; seat < table->seats; seat++)
        pack(out, table->scores[seat]);
}

static int count_decks(const struct bag *bag)
{
    int count = 0;

    for (int pile = 0; pile < MAX_PILES; pile++)
        count += bag->piles[pile].stacked;
    return count;
}

static void save_bag(const struct bag *bag, struct packer *out)
{
    pack(out, count_decks(bag));
    for (int pile = 0; pile < MAX_PILES; pile++)
        if (bag->piles[pile].stacked)
            pack(out, bag->piles[pile].count);

    for (int pile = 0; pile < MAX_PILES; pile++) {
        const uint8_t *kinds = pile_kinds(bag, pile);
        int count = bag->piles[pile].stacked ? 0 : bag->piles[pile].count;

        for (int start = 0, end = 0; start < count; start = end) {
            while (end < count && kinds[end] == kinds[start])
                end++;
            pack(out, end - start);
            pack(out, kinds[start]);
        }
    }
    pack(out, 0);
}

static void save_kinds(const uint8_t *kinds, int count, struct packer *out)
{
    pack(out, count);
    for (int i = 0; i < count; i++)
        pack(out, kinds[i]);
}

static void save_hands(const struct table *table, struct packer *out)
{
    int hands = table->hand_size > 0 ? table->seats : 0;

    pack(out, table->drawn);
    pack(out, hands);
    for (int seat = 0; seat < hands; seat++)
        save_kinds(table->hands[seat].kinds, table->hands[seat].count, out);
}

static void save_board(const struct table *table, struct packer *out)
{
    pack(out, table->board.tile_count - table->opening_count);
    for (int i = table->opening_count; i < table->board.tile_count; i++) {
        const struct laid *laid = &board_tiles(&table->board)[i];

        pack(out, laid->kind * SIDES + laid->turns);
        pack(out, laid->x);
        pack(out, laid->y);
    }
}

static void save_figures(const struct table *table, struct packer *out)
{
    pack(out, table->figure_count);
    for (int i = 0; i < table->figure_count; i++) {
        const struct figure *figure = &table_figures(table)[i];

        pack(out, figure->seat);
        pack(out, figure->kind);
        pack(out, board_nodes(&table->board)[figure->segment].tile);
        pack(out, segment_name(&table->board, figure->segment));
    }
}

void table_save(const void *state, struct packer *out)
{
    const struct table *table = state;

    save_turn(table, out);
    save_bag(&table->bag, out);
    save_hands(table, out);
    save_kinds(table_discards(table), table->discard_count, out);
    save_board(table, out);
    save_figures(table, out);
    if (table->game->save)
        table->game->save(table, out);
}

/* Loading */

static void load_step(struct table *table, struct unpacker *in)
{
    size_t length = (size_t)unpack(in, 1, MAX_STEP_NAME);
    const uint8_t *name = unpack_bytes(in, length);

    for (int number = 0; name && number < MAX_STEPS && table->steps[number];) {
        const struct step *step = table->steps[number];

        if (strlen(step->name) == length && memcmp(step->name, name, length) == 0) {
            table->step = step;
            return;
        }
        number = step->number + 1;
    }
    in->failed = true;
}

static void load_turn(struct table *table, struct unpacker *in)
{
    load_step(table, in);
    table->mover = unpack(in, 0, table->seats - 1);
    table->actor = unpack(in, NOBODY, table->seats - 1);
    table->last_mover = unpack(in, 0, table->seats - 1);
    for (int seat = 0; seat < table->seats; seat++)
        table->scores[seat] = unpack(in, -MAX_SCORE, MAX_SCORE);
}

static bool take_room(struct board_limits *room, const struct shape *shape, int copies)
{
    room->tiles -= copies;
    room->segments -= copies * shape->segment_count;
    for (unsigned interior = shape->interior; interior; interior &= interior - 1)
        room->waiting -= shape->openings[__builtin_ctz(interior)] > 0 ? copies : 0;
    return room->tiles >= 0 && room->segments >= 0 && room->waiting >= 0;
}

/* Gives the shape of some tiles that have turned up, or NULL once loading has failed. */
static const struct shape *load_tiles(struct table *table, int kind, int copies,
                                      struct unpacker *in)
{
    if (in->failed || kind >= table->limits.kinds) {
        in->failed = true;
        return NULL;
    }

    const struct shape *shape = table_shape(table, kind);
    in->failed = !shape->tile || !take_room(&table->room, shape, copies);
    return in->failed ? NULL : shape;
}

void table_load_tile(struct table *table, int kind, struct unpacker *in)
{
    load_tiles(table, kind, 1, in);
}

/* Reads a tile that has been drawn. */
static int load_kind(struct table *table, struct unpacker *in)
{
    int kind = unpack(in, 0, MAX_KINDS - 1);
    const struct shape *shape = load_tiles(table, kind, 1, in);

    in->failed |= shape && shape->pile == NO_PILE;
    return kind;
}

/* A deck keeps the tiles that the options listed last. Every other pile is emptied. */
static void load_decks(struct table *table, struct unpacker *in)
{
    unpack(in, count_decks(&table->bag), count_decks(&table->bag));
    for (int index = 0; index < MAX_PILES; index++) {
        struct pile *pile = &table->bag.piles[index];

        pile->count = pile->stacked ? unpack(in, 0, pile->count) : 0;
        for (int i = 0; i < pile->count; i++)
            table_load_tile(table, pile_kinds(&table->bag, index)[i], in);
    }
}

static void load_bag(struct table *table, struct unpacker *in)
{
    for (int copies; (copies = unpack(in, 0, table->limits.tiles)) > 0;) {
        int kind = unpack(in, 0, MAX_KINDS - 1);
        const struct shape *shape = load_tiles(table, kind, copies, in);
        const struct pile *pile =
            shape && shape->pile != NO_PILE ? &table->bag.piles[shape->pile] : NULL;

        if (!pile || pile->stacked || pile->count + copies > pile->room) {
            in->failed = true;
            return;
        }
        pile_put(&table->bag, shape->pile, kind, copies);
    }
}

static void load_hands(struct table *table, struct unpacker *in)
{
    table->drawn = unpack(in, NO_KIND, MAX_KINDS - 1);
    if (table->drawn != NO_KIND)
        table_load_tile(table, table->drawn, in);
    for (int seat = 0, hands = unpack(in, 0, table->seats); seat < hands; seat++)
        for (int count = unpack(in, 0, table->hand_size); count > 0; count--)
            hand_add(table, seat, load_kind(table, in));
}

static void load_discards(struct table *table, struct unpacker *in)
{
    for (int count = unpack(in, 0, table->limits.tiles); count > 0; count--)
        table_discards(table)[table->discard_count++] = (uint8_t)load_kind(table, in);
}

static void load_board(struct table *table, struct unpacker *in)
{
    for (int count = unpack(in, 0, table->limits.tiles); count > 0; count--) {
        int face = unpack(in, 0, MAX_KINDS * SIDES - 1);
        int x = unpack(in, -MOVE_FIELD_MAX, MOVE_FIELD_MAX);
        int y = unpack(in, -MOVE_FIELD_MAX, MOVE_FIELD_MAX);
        const struct square *square = board_square(&table->board, x, y);

        in->failed |= !square || square->use != SQUARE_OPEN;
        if (!load_tiles(table, face / SIDES, 1, in))
            return;
        board_lay(&table->board, face / SIDES, (struct placement){x, y, face % SIDES});
    }
}

static void load_figures(struct table *table, struct unpacker *in)
{
    const struct board *board = &table->board;

    for (int count = unpack(in, 0, UINT16_MAX); count > 0; count--) {
        int seat = unpack(in, 0, table->seats - 1);
        int kind = unpack(in, 0, table->figure_kind_count - 1);
        int tile = unpack(in, 0, board->tile_count - 1);
        int spot = unpack(in, 0, SPOTS - 1);
        if (in->failed)
            return;

        const struct laid *laid = &board_tiles(board)[tile];
        int index = tile_segment_at(laid_face(board, laid), laid->turns, spot);
        in->failed = index < 0 || table->supply[seat][kind] == 0;
        if (in->failed)
            return;
        figure_place(
            table,
            (struct figure){(uint16_t)(laid->first + index), (uint8_t)seat, .kind = (uint8_t)kind},
            NULL);
    }
}

/* A redeal puts hands back in their piles, and draws from the open ones. */
static bool hands_can_be_redealt(const struct table *table)
{
    int returned[MAX_PILES] = {0};

    for (int seat = 0; seat < table->seats; seat++) {
        for (int i = 0; i < table->hands[seat].count; i++) {
            int index = table_shape(table, table->hands[seat].kinds[i])->pile;
            const struct pile *pile = &table->bag.piles[index];

            if (!(table_open_piles(table) >> index & 1) ||
                pile->count + ++returned[index] > pile->room)
                return false;
        }
    }
    return true;
}

/* Every caller relies on a seat that is to act having a move. */
static bool can_go_on(const struct table *table)
{
    const struct step *step = table->step;

    if (table->actor < 0)
        return table->drawn == NO_KIND && (table->actor == NOBODY || step->chance);
    if (step->number == STEP_TILE)
        return table->actor == table->mover && table_mover_can_lay(table);
    if (!step->list || table->drawn != NO_KIND)
        return false;
    return (step->number < STEP_TILE || table->board.tile_count > 0) &&
           table_moves(table, NULL, 0) > 0;
}

bool table_load(struct table *table, struct unpacker *in)
{
    table->room = table->limits;
    for (int i = 0; i < table->opening_count; i++)
        take_room(&table->room, laid_shape(&table->board, &board_tiles(&table->board)[i]), 1);

    load_turn(table, in);
    load_decks(table, in);
    load_bag(table, in);
    load_hands(table, in);
    load_discards(table, in);
    load_board(table, in);
    load_figures(table, in);
    if (!in->failed && table->game->load)
        table->game->load(table, in);
    return !in->failed && hands_can_be_redealt(table) && can_go_on(table);
}
