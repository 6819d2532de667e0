/* The board as characters, with coordinates, and the list of the figures on it. */
#include <sys/param.h>

#include "api/draw/form.h"
#include "api/draw/text/parts.h"
#include "api/draw/text/text_tile.h"

/* Squares are a character apart, which leaves room for walls. */
enum { ACROSS = TEXT_TILE_WIDTH + 1, DOWN = TEXT_TILE_HEIGHT + 1, LEFT = 6, TOP = 2 };

struct square {
    const struct piece *tile;
    struct text_tile text_tile;
};

struct map {
    struct scene_lists *lists;
    struct key *key;
    struct extent shown;
    int columns, rows;
    struct square **squares;
    struct page page;
};

static struct extent part_to_show(const struct scene_lists *lists)
{
    struct extent all = lists->extent;
    int left = all.left, top = all.top;

    for (size_t i = 0; i < lists->board.count; i++) {
        const struct piece *piece = &lists->board.items[i];

        if (piece->kind == PIECE_TILE && piece->marked) {
            left = piece->x - MAX_TEXT_SQUARES / 2;
            top = piece->y - MAX_TEXT_SQUARES / 2;
        }
    }
    left = MAX(all.left, MIN(left, all.right - MAX_TEXT_SQUARES + 1));
    top = MAX(all.top, MIN(top, all.bottom - MAX_TEXT_SQUARES + 1));
    return (struct extent){left, top, MIN(all.right, left + MAX_TEXT_SQUARES - 1),
                           MIN(all.bottom, top + MAX_TEXT_SQUARES - 1)};
}

static char32_t glyph_of(struct key *key, const struct piece *piece)
{
    if (piece->seat < 0)
        return piece_glyph(key, piece->name);
    return (char32_t)(piece->seat < 10 ? '0' + piece->seat : 'A' + piece->seat - 10);
}

static void draw_wall(struct map *map, const struct piece *wall, int column, int line)
{
    bool level = wall->side == NORTH || wall->side == SOUTH;

    column += wall->side == EAST ? TEXT_TILE_WIDTH : -(wall->side == WEST);
    line += wall->side == SOUTH ? TEXT_TILE_HEIGHT : -(wall->side == NORTH);
    key_note(map->key, "wall", U'━');
    for (int i = 0; i < (level ? TEXT_TILE_WIDTH : TEXT_TILE_HEIGHT); i++)
        page_put(&map->page, column + (level ? i : 0), line + (level ? 0 : i), level ? U'━' : U'┃');
    if (!piece_is_bare_wall(wall))
        page_put(&map->page, column + (level ? TEXT_TILE_WIDTH / 2 : 0), line + !level,
                 glyph_of(map->key, wall));
}

static void draw_post(struct map *map, const struct piece *post, int column, int line)
{
    column += post->side == EAST || post->side == SOUTH ? TEXT_TILE_WIDTH : -1;
    line += post->side == SOUTH || post->side == WEST ? TEXT_TILE_HEIGHT : -1;
    page_put(&map->page, column, line, glyph_of(map->key, post));
}

static void draw_tile(struct map *map, struct square *square, int column, int line)
{
    text_tile_add_marks(&square->text_tile, square->tile->tile, map->key);
    text_tile_to_page(&square->text_tile, &map->page, column, line);
    if (square->tile->marked) {
        page_put(&map->page, column - 1, line + 1, key_note(map->key, "the last tile", U'»'));
        page_put(&map->page, column + TEXT_TILE_WIDTH, line + 1, U'«');
    }
}

enum pass { CUT_TILES, STAND_FIGURES, PRESS_TILES, DRAW_OVER, PASSES };

static void draw_piece(struct map *map, const struct piece *piece, enum pass pass)
{
    int x = piece->x - map->shown.left, y = piece->y - map->shown.top;
    int column = LEFT + x * ACROSS, line = TOP + y * DOWN;
    struct arena *arena = &map->lists->arena;

    if (x < 0 || x >= map->columns || y < 0 || y >= map->rows)
        return;
    struct square **square = &map->squares[y * map->columns + x];

    if (pass == CUT_TILES && piece->kind == PIECE_TILE) {
        *square = arena_alloc(arena, sizeof **square);
        (*square)->tile = piece;
        text_tile_draw(&(*square)->text_tile, piece->tile, piece->turns, map->key);
    } else if (pass == CUT_TILES && piece->kind == PIECE_GROUND) {
        page_put(&map->page, column + TEXT_TILE_WIDTH / 2, line + 1,
                 key_note(map->key, piece->name, U'.'));
    } else if (pass == STAND_FIGURES && piece->kind == PIECE_FIGURE && *square) {
        text_tile_add(&(*square)->text_tile, piece->segment, glyph_of(map->key, piece));
    } else if (pass == PRESS_TILES && piece->kind == PIECE_TILE) {
        draw_tile(map, *square, column, line);
    } else if (pass == PRESS_TILES && piece->kind == PIECE_PLACE) {
        page_centre(&map->page, column, line + 1, TEXT_TILE_WIDTH,
                    arena_format(arena, "%d,%d", piece->x, piece->y));
    } else if (pass == DRAW_OVER && piece->kind == PIECE_WALL) {
        draw_wall(map, piece, column, line);
    } else if (pass == DRAW_OVER && piece->kind == PIECE_POST) {
        draw_post(map, piece, column, line);
    }
}

static void draw_axes(struct map *map)
{
    struct arena *arena = &map->lists->arena;

    page_write(&map->page, 0, 0, " y\\x");
    for (int x = 0; x < map->columns; x++)
        page_centre(&map->page, LEFT + x * ACROSS, 0, TEXT_TILE_WIDTH,
                    arena_format(arena, "%d", map->shown.left + x));
    for (int y = 0; y < map->rows; y++)
        page_write(&map->page, 0, TOP + y * DOWN + 1,
                   arena_format(arena, "%3d", map->shown.top + y));
}

void print_map(struct scene_lists *lists, struct key *key, struct buffer *out)
{
    struct map map = {.lists = lists, .key = key, .shown = part_to_show(lists)};
    struct extent all = lists->extent;

    if (!lists->board.count)
        return;
    map.columns = map.shown.right - map.shown.left + 1;
    map.rows = map.shown.bottom - map.shown.top + 1;
    map.squares = arena_array(&lists->arena, (size_t)map.columns * map.rows, sizeof(void *));
    map.page = page_blank(&lists->arena, LEFT + map.columns * ACROSS, TOP + map.rows * DOWN);
    draw_axes(&map);
    for (int pass = 0; pass < PASSES; pass++)
        for (size_t i = 0; i < lists->board.count; i++)
            draw_piece(&map, &lists->board.items[i], pass);
    print_line_end(out);
    page_print(&map.page, out);
    if (MAX(all.right - all.left, all.bottom - all.top) >= MAX_TEXT_SQUARES)
        buffer_format(out, "This is a part of the board, which runs from %d,%d to %d,%d.\n",
                      all.left, all.top, all.right, all.bottom);
}

static const char *whereabouts(struct scene_lists *lists, const struct piece *figure)
{
    const struct piece *under = lists_tile_at(lists, figure->x, figure->y);
    const char *name = in_words(&lists->arena, figure->name);

    if (figure->value)
        name = arena_format(&lists->arena, "%d %s%s", figure->value, name, plural(figure->value));

    const char *square = arena_format(&lists->arena, "%s %d,%d", name, figure->x, figure->y);

    if (figure->kind != PIECE_FIGURE) {
        const struct choice *names = figure->kind == PIECE_POST ? corner_choices : side_choices;

        return arena_format(&lists->arena, "%s %s", square, names[figure->side].name);
    }
    if (figure->text)
        return arena_format(&lists->arena, "%s (%s)", square, figure->text);
    if (!under || figure->segment < 0)
        return square;
    const struct segment *segment = &under->tile->segments[figure->segment];

    return arena_format(&lists->arena, "%s %s (%s)", square,
                        spot_choices[segment_spot(segment, under->turns)].name,
                        segment->terrain->name);
}

static void print_figures_of(struct scene_lists *lists, int seat, struct buffer *out)
{
    enum { PER_LINE = 3, WIDTH = 32 };
    int count = 0;

    for (size_t i = 0; i < lists->board.count; i++) {
        const struct piece *piece = &lists->board.items[i];

        if (piece->kind < PIECE_FIGURE || piece->seat != seat ||
            (piece->kind != PIECE_FIGURE && seat == NOBODY))
            continue;
        if (count % PER_LINE == 0) {
            if (count)
                print_line_end(out);
            print_plain(out,
                        count      ? ""
                        : seat < 0 ? "  -"
                                   : arena_format(&lists->arena, "%3d", seat),
                        4);
        }
        buffer_add_string(out, " ");
        print_plain(out, whereabouts(lists, piece), WIDTH);
        count++;
    }
    if (count)
        print_line_end(out);
}

void print_figures(struct scene_lists *lists, const struct drawing *drawing, struct buffer *out)
{
    struct buffer list = {0};

    for (int seat = 0; seat < drawing->seat_count; seat++)
        print_figures_of(lists, seat, &list);
    print_figures_of(lists, NOBODY, &list);
    if (list.length)
        buffer_format(out, "\nFigures, shown on the board by their seat's number:\n%s",
                      buffer_string(&list));
    buffer_free(&list);
}
