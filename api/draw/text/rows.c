/* What lies beside the board, as characters: tiles, dice, cards, counters and score sheets. */
#include <sys/param.h>

#include "api/draw/text/parts.h"
#include "api/draw/text/text_tile.h"

enum { ROW_WIDTH = 100, INDENT = 2 };

/* Pieces side by side, going on to further lines when one is full. */
struct flow {
    struct scene_lists *lists;
    const struct drawing *drawing;
    struct key *key;
    struct buffer *out;
    struct page page;
    const struct row *row;
    int column, height;
};

static void flow_flush(struct flow *flow)
{
    enum { TALLEST = 7 };

    flow->page.height = flow->height;
    page_print(&flow->page, flow->out);
    flow->page = page_blank(&flow->lists->arena, ROW_WIDTH, TALLEST);
    flow->column = INDENT;
    flow->height = 0;
}

/* Makes room for a piece, and returns its first column. */
static int flow_take(struct flow *flow, int width, int height)
{
    if (flow->column + width > ROW_WIDTH || !flow->page.cells)
        flow_flush(flow);
    flow->height = MAX(flow->height, height);
    flow->column += width + 1;
    return flow->column - width - 1;
}

static void flow_add_tile(struct flow *flow, const struct tile *tile, int turns, const char *label)
{
    int width = MAX(TEXT_TILE_WIDTH, character_count(label)) + 2;
    int column = flow_take(flow, width, TEXT_TILE_HEIGHT + 1);
    struct text_tile text_tile;

    text_tile_draw(&text_tile, tile, turns, flow->key);
    text_tile_add_marks(&text_tile, tile, flow->key);
    text_tile_to_page(&text_tile, &flow->page, column, 0);
    page_write(&flow->page, column, TEXT_TILE_HEIGHT, label);
}

static void flow_add_drawn(struct flow *flow, const struct piece *piece)
{
    for (int turns = 0; turns < SIDES; turns++)
        if (piece->value >> turns & 1)
            flow_add_tile(flow, piece->tile, turns,
                          arena_format(&flow->lists->arena, "%s %d°", piece->tile->id, 90 * turns));
}

static void flow_add_die(struct flow *flow, const struct piece *die)
{
    enum { WIDTH = 9 };
    int column = flow_take(flow, WIDTH, 6 + die->marked);
    struct page *page = &flow->page;

    page_write(page, column, 0, "╭───────╮");
    for (int line = 1; line <= 3; line++)
        page_write(page, column, line, "│       │");
    page_write(page, column, 4, "╰───────╯");
    for (int pip = 0; pip < 9; pip++)
        if (die_pips(die->value) >> pip & 1)
            page_put(page, column + 2 + pip % 3 * 2, 1 + pip / 3, U'●');
    page_centre(page, column, 5, WIDTH, die_label(&flow->lists->arena, die));
    page_centre(page, column, 6, WIDTH, die->marked ? "kept" : "");
}

static void flow_add_card(struct flow *flow, const struct piece *card)
{
    const char *suit = card->name ? card->name : "";
    const char *face =
        arena_format(&flow->lists->arena, "%s%s", card->text ? card->text : "▒▒▒", suit_sign(suit));
    const char *label = card_label(flow->lists, flow->drawing, flow->row, card);
    int width = MAX(5, character_count(label));
    int column = flow_take(flow, width, *label ? 4 : 3);

    page_centre(&flow->page, column, 0, width, "╭───╮");
    page_centre(&flow->page, column, 1, width, "│   │");
    page_centre(&flow->page, column, 2, width, "╰───╯");
    page_centre(&flow->page, column + (width - 5) / 2, 1, 5, face);
    page_centre(&flow->page, column, 3, width, label);
}

static void flow_add(struct flow *flow, const struct piece *piece)
{
    if (piece->kind == PIECE_DRAWN)
        flow_add_drawn(flow, piece);
    else if (piece->kind == PIECE_SPARE)
        flow_add_tile(flow, piece->tile, 0, piece->tile->id);
    else if (piece->kind == PIECE_DIE)
        flow_add_die(flow, piece);
    else if (piece->kind == PIECE_CARD)
        flow_add_card(flow, piece);
}

/* Counters and loose cells follow the title on its line. */
static void print_row(struct flow *flow, const struct row *row)
{
    struct arena *arena = &flow->lists->arena;
    const char *title = row_title(flow->lists, flow->drawing, row);
    const char *gap = *title ? ": " : "";

    flow->row = row;
    print_plain(flow->out, title, 0);
    for (size_t i = 0; i < row->count; i++) {
        const struct piece *piece = &row->items[i];

        if (piece->kind != PIECE_COUNTER && piece->kind != PIECE_CELL)
            continue;
        buffer_add_string(flow->out, gap);
        print_plain(flow->out, piece_words(arena, piece), 0);
        if (piece->kind == PIECE_COUNTER && counter_owner(row, piece) != row->head->seat)
            buffer_format(flow->out, " of seat %d", piece->seat);
        gap = ", ";
    }
    if (*gap)
        print_line_end(flow->out);
    for (size_t i = 0; i < row->count; i++)
        flow_add(flow, &row->items[i]);
    flow_flush(flow);
}

/* Prints the sheet that begins at `row`, and leaves that at the sheet's last. */
static void print_sheet(struct flow *flow, struct row *row)
{
    struct sheet sheet = measure_sheet(flow->lists, flow->drawing, row);

    print_line_end(flow->out);
    for (int line = 0; line < sheet.lines; line++) {
        print_plain(flow->out, row_title(flow->lists, flow->drawing, row), sheet.title_width);
        for (size_t i = 0; i < MIN(row->count, MAX_SHEET_COLUMNS); i++) {
            const char *words = piece_words(&flow->lists->arena, &row->items[i]);

            print_plain(flow->out, "", 2 + sheet.widths[i] - character_count(words));
            print_plain(flow->out, words, 0);
        }
        print_line_end(flow->out);
        if (line + 1 < sheet.lines)
            lists_next_row(flow->lists, row);
    }
}

void print_rows(struct scene_lists *lists, const struct drawing *drawing, struct key *key,
                struct buffer *out)
{
    struct flow flow = {.lists = lists, .drawing = drawing, .key = key, .out = out};
    bool spaced = false;

    for (struct row row = {0}; lists_next_row(lists, &row);) {
        if (row_is_sheet(&row)) {
            print_sheet(&flow, &row);
        } else {
            if (!spaced)
                print_line_end(out);
            print_row(&flow, &row);
        }
        spaced = !row_is_sheet(&row);
    }
}
