/* What lies beside the board, as characters: tiles, dice, cards, counters and score sheets. */
#include <sys/param.h>

#include "api/draw/text/parts.h"
#include "api/draw/text/stamp.h"

enum { ROW_WIDTH = 100, INDENT = 2 };

/* Pieces side by side, going on to further lines when one is full. */
struct shelf {
    struct table *table;
    const struct drawing *drawing;
    struct key *key;
    struct buffer *out;
    struct page page;
    const struct row *row;
    int column, height;
};

static void shelf_flush(struct shelf *shelf)
{
    enum { TALLEST = 7 };

    shelf->page.height = shelf->height;
    page_print(&shelf->page, shelf->out);
    shelf->page = page_blank(&shelf->table->arena, ROW_WIDTH, TALLEST);
    shelf->column = INDENT;
    shelf->height = 0;
}

/* Makes room for a piece, and returns its first column. */
static int shelf_take(struct shelf *shelf, int width, int height)
{
    if (shelf->column + width > ROW_WIDTH || !shelf->page.cells)
        shelf_flush(shelf);
    shelf->height = MAX(shelf->height, height);
    shelf->column += width + 1;
    return shelf->column - width - 1;
}

static void shelve_tile(struct shelf *shelf, const struct tile *tile, int turns, const char *label)
{
    int width = MAX(STAMP_WIDTH, character_count(label)) + 2;
    int column = shelf_take(shelf, width, STAMP_HEIGHT + 1);
    struct stamp stamp;

    stamp_cut(&stamp, tile, turns, shelf->key);
    stamp_add_marks(&stamp, tile, shelf->key);
    stamp_press(&stamp, &shelf->page, column, 0);
    page_write(&shelf->page, column, STAMP_HEIGHT, label);
}

static void shelve_drawn(struct shelf *shelf, const struct piece *piece)
{
    for (int turns = 0; turns < SIDES; turns++)
        if (piece->value >> turns & 1)
            shelve_tile(shelf, piece->tile, turns,
                        arena_format(&shelf->table->arena, "%s %d°", piece->tile->id, 90 * turns));
}

static void shelve_die(struct shelf *shelf, const struct piece *die)
{
    enum { WIDTH = 9 };
    int column = shelf_take(shelf, WIDTH, 6 + die->marked);
    struct page *page = &shelf->page;

    page_write(page, column, 0, "╭───────╮");
    for (int line = 1; line <= 3; line++)
        page_write(page, column, line, "│       │");
    page_write(page, column, 4, "╰───────╯");
    for (int pip = 0; pip < 9; pip++)
        if (die_pips(die->value) >> pip & 1)
            page_put(page, column + 2 + pip % 3 * 2, 1 + pip / 3, U'●');
    page_centre(page, column, 5, WIDTH, die_label(&shelf->table->arena, die));
    page_centre(page, column, 6, WIDTH, die->marked ? "kept" : "");
}

static void shelve_card(struct shelf *shelf, const struct piece *card)
{
    const char *suit = card->name ? card->name : "";
    const char *face = arena_format(&shelf->table->arena, "%s%s", card->text ? card->text : "▒▒▒",
                                    suit_sign(suit));
    const char *label = card_label(shelf->table, shelf->drawing, shelf->row, card);
    int width = MAX(5, character_count(label));
    int column = shelf_take(shelf, width, *label ? 4 : 3);

    page_centre(&shelf->page, column, 0, width, "╭───╮");
    page_centre(&shelf->page, column, 1, width, "│   │");
    page_centre(&shelf->page, column, 2, width, "╰───╯");
    page_centre(&shelf->page, column + (width - 5) / 2, 1, 5, face);
    page_centre(&shelf->page, column, 3, width, label);
}

static void shelve(struct shelf *shelf, const struct piece *piece)
{
    if (piece->kind == PIECE_DRAWN)
        shelve_drawn(shelf, piece);
    else if (piece->kind == PIECE_SPARE)
        shelve_tile(shelf, piece->tile, 0, piece->tile->id);
    else if (piece->kind == PIECE_DIE)
        shelve_die(shelf, piece);
    else if (piece->kind == PIECE_CARD)
        shelve_card(shelf, piece);
}

/* Counters and loose cells follow the title on its line. */
static void print_row(struct shelf *shelf, const struct row *row)
{
    struct arena *arena = &shelf->table->arena;
    const char *title = row_title(shelf->table, shelf->drawing, row);
    const char *gap = *title ? ": " : "";

    shelf->row = row;
    print_plain(shelf->out, title, 0);
    for (size_t i = 0; i < row->count; i++) {
        const struct piece *piece = &row->items[i];

        if (piece->kind != PIECE_COUNTER && piece->kind != PIECE_CELL)
            continue;
        buffer_add_string(shelf->out, gap);
        print_plain(shelf->out, piece_words(arena, piece), 0);
        gap = ", ";
    }
    if (*gap)
        print_line_end(shelf->out);
    for (size_t i = 0; i < row->count; i++)
        shelve(shelf, &row->items[i]);
    shelf_flush(shelf);
}

/* Prints the sheet that begins at `row`, and leaves that at the sheet's last. */
static void print_sheet(struct shelf *shelf, struct row *row)
{
    struct sheet sheet = table_sheet(shelf->table, shelf->drawing, row);

    print_line_end(shelf->out);
    for (int line = 0; line < sheet.lines; line++) {
        print_plain(shelf->out, row_title(shelf->table, shelf->drawing, row), sheet.title_width);
        for (size_t i = 0; i < MIN(row->count, MAX_SHEET_COLUMNS); i++) {
            const char *words = piece_words(&shelf->table->arena, &row->items[i]);

            print_plain(shelf->out, "", 2 + sheet.widths[i] - character_count(words));
            print_plain(shelf->out, words, 0);
        }
        print_line_end(shelf->out);
        if (line + 1 < sheet.lines)
            table_next_row(shelf->table, row);
    }
}

void print_rows(struct table *table, const struct drawing *drawing, struct key *key,
                struct buffer *out)
{
    struct shelf shelf = {.table = table, .drawing = drawing, .key = key, .out = out};
    bool spaced = false;

    for (struct row row = {0}; table_next_row(table, &row);) {
        if (row_is_sheet(&row)) {
            print_sheet(&shelf, &row);
        } else {
            if (!spaced)
                print_line_end(out);
            print_row(&shelf, &row);
        }
        spaced = !row_is_sheet(&row);
    }
}
