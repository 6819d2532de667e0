#include "api/draw/scene_lists.h"

#include <stdlib.h>
#include <sys/param.h>

#include "api/draw/characters.h"

static void append(struct pieces *pieces, struct piece piece)
{
    if (pieces->count == pieces->room) {
        pieces->room = pieces->room ? 2 * pieces->room : 64;
        pieces->items = must_realloc(pieces->items, pieces->room * sizeof *pieces->items);
    }
    pieces->items[pieces->count++] = piece;
}

static void extend(struct scene_lists *lists, int x, int y)
{
    struct extent was = lists->board.count ? lists->extent : (struct extent){x, y, x, y};

    lists->extent =
        (struct extent){MIN(was.left, x), MIN(was.top, y), MAX(was.right, x), MAX(was.bottom, y)};
}

static void add(struct scene *scene, const struct piece *given)
{
    struct scene_lists *lists = (struct scene_lists *)scene;
    struct piece piece = *given;

    piece.name = arena_string(&lists->arena, piece.name);
    piece.text = arena_string(&lists->arena, piece.text);
    if (piece.kind < PIECE_ROW) {
        extend(lists, piece.x, piece.y);
        append(&lists->board, piece);
        return;
    }
    if (!lists->beside.count && piece.kind != PIECE_ROW)
        append(&lists->beside, (struct piece){.kind = PIECE_ROW, .seat = NOBODY});
    append(&lists->beside, piece);
}

void lists_gather(struct scene_lists *lists, const struct drawing *drawing)
{
    *lists = (struct scene_lists){.scene.add = add};
    if (drawing->state)
        drawing->ruleset->scene(drawing->state, drawing->viewers, &lists->scene);
}

void lists_clear(struct scene_lists *lists)
{
    free(lists->board.items);
    free(lists->beside.items);
    arena_free(&lists->arena);
}

const struct piece *lists_tile_at(const struct scene_lists *lists, int x, int y)
{
    for (size_t i = 0; i < lists->board.count; i++) {
        const struct piece *piece = &lists->board.items[i];

        if (piece->kind == PIECE_TILE && piece->x == x && piece->y == y)
            return piece;
    }
    return NULL;
}

bool piece_is_bare_wall(const struct piece *piece)
{
    return piece->kind == PIECE_WALL && same_name(piece->name, "wall");
}

bool lists_next_row(const struct scene_lists *lists, struct row *row)
{
    const struct pieces *beside = &lists->beside;
    size_t first = row->head ? (size_t)(row->items - beside->items) + row->count : 0;
    size_t end = first + 1;

    if (first == beside->count)
        return false;
    while (end < beside->count && beside->items[end].kind != PIECE_ROW)
        end++;
    *row = (struct row){&beside->items[first], &beside->items[first + 1], end - first - 1};
    return true;
}

bool row_is_sheet(const struct row *row)
{
    return row->count && row->items[0].kind == PIECE_CELL;
}

const char *row_title(struct scene_lists *lists, const struct drawing *drawing,
                      const struct row *row)
{
    const char *title = row->head->text ? row->head->text : "";
    int seat = row->head->seat;

    if (seat < 0 || seat >= drawing->seat_count)
        return title;
    return arena_format(&lists->arena, "%s%s%s", drawing_seat_name(&lists->arena, drawing, seat),
                        *title ? ": " : "", title);
}

struct sheet measure_sheet(struct scene_lists *lists, const struct drawing *drawing,
                           const struct row *first)
{
    struct sheet sheet = {0};
    struct row row = *first;

    do {
        int title_width = character_count(row_title(lists, drawing, &row));

        sheet.lines++;
        sheet.title_width = MAX(sheet.title_width, title_width);
        for (int i = 0; i < (int)MIN(row.count, MAX_SHEET_COLUMNS); i++) {
            int width = character_count(piece_words(&lists->arena, &row.items[i]));

            sheet.widths[i] = MAX(sheet.widths[i], width);
            sheet.columns = MAX(sheet.columns, i + 1);
        }
    } while (lists_next_row(lists, &row) && row_is_sheet(&row));
    return sheet;
}

const char *card_label(struct scene_lists *lists, const struct drawing *drawing,
                       const struct row *row, const struct piece *card)
{
    bool played = row->head->seat < 0 && card->seat >= 0 && card->seat < drawing->seat_count;

    return played ? drawing_seat_name(&lists->arena, drawing, card->seat) : "";
}

int counter_owner(const struct row *row, const struct piece *counter)
{
    return row->head->seat == NOBODY ? NOBODY : counter->seat;
}
