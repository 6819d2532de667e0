/* The board itself: tiles, open squares, walls and figures, with coordinates round them. */
#include <stdlib.h>
#include <sys/param.h>

#include "api/draw/svg/parts.h"

enum { AXIS = 34, MAX_MAP_HEIGHT = 3 * PAGE_WIDTH, MAX_NUMBERED = 40 };

static struct point map_size(const struct scene_lists *lists)
{
    struct extent extent = lists->extent;

    return (struct point){(extent.right - extent.left + 1) * TILE_SIZE + 2 * AXIS,
                          (extent.bottom - extent.top + 1) * TILE_SIZE + 2 * AXIS};
}

double map_scale(const struct scene_lists *lists)
{
    struct point size = map_size(lists);

    return fmin(1, fmin((PAGE_WIDTH - GAP) / size.x, MAX_MAP_HEIGHT / size.y));
}

static struct point corner_of(const struct piece *piece)
{
    return (struct point){piece->x * TILE_SIZE, piece->y * TILE_SIZE};
}

static void paint_axes(struct picture *picture)
{
    struct extent extent = picture->lists.extent;
    struct text_style style = {.size = 17, .colour = DIM, .align = ALIGN_MIDDLE};
    struct point size = map_size(&picture->lists);
    int step = 1 + (int)(fmax(size.x, size.y) / TILE_SIZE / MAX_NUMBERED);
    struct arena *arena = &picture->lists.arena;

    for (int x = extent.left; x <= extent.right; x += step)
        canvas_text(&picture->canvas,
                    (struct point){(x + 0.5) * TILE_SIZE, extent.top * TILE_SIZE - 14}, style,
                    arena_format(arena, "%d", x));
    for (int y = extent.top; y <= extent.bottom; y += step)
        canvas_text(&picture->canvas,
                    (struct point){extent.left * TILE_SIZE - 20, (y + 0.5) * TILE_SIZE + 6}, style,
                    arena_format(arena, "%d", y));
}

/* A plain wall is drawn along its side; a gate, a guard or a tower stands upright on it. */
static void paint_wall(struct canvas *canvas, const struct piece *wall)
{
    struct point at = along(corner_of(wall), ring_point(2 * wall->side + 1), 1);

    svg_open_use(&canvas->body,
                 canvas_need(canvas, sprite_find(wall->side % 2 ? "wall-down" : "piece-wall")), at,
                 1, 0);
    buffer_add_string(&canvas->body, "/>\n");
}

enum pass { GROUNDS, TILES, OUTLINES, WALLS, PASSES };

static void paint_flat(struct canvas *canvas, const struct piece *piece, enum pass pass)
{
    struct point centre = along(corner_of(piece), MIDDLE, 1);

    if (pass == GROUNDS && piece->kind == PIECE_GROUND)
        canvas_sprite(canvas,
                      sprite_of("ground", piece->name) ? sprite_of("ground", piece->name)->name
                                                       : "ground-floor",
                      centre, 1);
    else if (pass == TILES && piece->kind == PIECE_TILE)
        canvas_tile(canvas, piece->tile, piece->turns, corner_of(piece));
    else if (pass == OUTLINES && piece->kind == PIECE_PLACE)
        canvas_sprite(canvas, "open-square", centre, 1);
    else if (pass == OUTLINES && piece->kind == PIECE_TILE && piece->marked)
        canvas_sprite(canvas, "last-tile", centre, 1);
    else if (pass == WALLS && piece->kind == PIECE_WALL)
        paint_wall(canvas, piece);
}

struct standing {
    const struct piece *piece;
    struct point at;
};

static struct point foothold(const struct scene_lists *lists, const struct piece *piece)
{
    if (piece->kind != PIECE_FIGURE)
        return ring_point(2 * piece->side + (piece->kind == PIECE_WALL));
    const struct piece *under = lists_tile_at(lists, piece->x, piece->y);

    return under ? point_turned(layout_anchor(layout_of(under->tile), piece->segment), under->turns)
                 : MIDDLE;
}

static int from_the_north(const void *first, const void *second)
{
    const struct standing *a = first, *b = second;

    if (a->at.y != b->at.y)
        return a->at.y < b->at.y ? -1 : 1;
    if (a->at.x != b->at.x)
        return a->at.x < b->at.x ? -1 : 1;
    if (a->piece->value != b->piece->value)
        return a->piece->value > b->piece->value ? -1 : 1;
    return (a->piece > b->piece) - (a->piece < b->piece);
}

/* Figures that share an anchor stand round it in rows, smaller as they grow in number. */
static void paint_crowd(struct canvas *canvas, const struct standing *crowd, int count,
                        struct point at)
{
    int columns = MAX(1, count <= 3 ? count : (int)ceil(sqrt(count * 1.6)));
    int rows = (count + columns - 1) / columns;
    double scale = fmin(1, 4.0 / columns);

    for (int i = 0; i < count; i++) {
        int row = i / columns;
        struct point offset = {(i % columns - (columns - 1) / 2.0) * 20,
                               (row - (rows - 1) / 2.0) * 17};

        canvas_piece(canvas, crowd[i].piece->name, crowd[i].piece->seat, along(at, offset, scale),
                     scale);
    }
}

/* A figure with a value is a stack of so many, such as a tower's floors. A number says how many,
 * since only a few are drawn. Returns where the figures on top of it stand. */
static struct point paint_stack(struct picture *picture, const struct standing *stack)
{
    enum { STEP = 7, MOST_DRAWN = 4, FIGURE_FEET = 11 };
    struct canvas *canvas = &picture->canvas;
    struct point at = stack->at, badge = {at.x + 16, at.y + 5};

    for (int i = 0; i < MIN(stack->piece->value, MOST_DRAWN); i++) {
        canvas_piece(canvas, stack->piece->name, stack->piece->seat, at, 1);
        at.y -= STEP;
    }
    canvas_sprite(canvas, "badge", badge, 1);
    canvas_text(canvas, (struct point){badge.x, badge.y + 4.5},
                (struct text_style){13, "#2b241a", ALIGN_MIDDLE, true, 0},
                arena_format(&picture->lists.arena, "%d", stack->piece->value));
    return (struct point){at.x, at.y - FIGURE_FEET};
}

static void paint_standing(struct picture *picture)
{
    struct scene_lists *lists = &picture->lists;
    struct standing *all = arena_array(&lists->arena, lists->board.count, sizeof *all);
    size_t count = 0;

    for (size_t i = 0; i < lists->board.count; i++) {
        const struct piece *piece = &lists->board.items[i];

        if (piece->kind >= PIECE_FIGURE && !piece_is_bare_wall(piece))
            all[count++] =
                (struct standing){piece, along(corner_of(piece), foothold(lists, piece), 1)};
    }
    qsort(all, count, sizeof *all, from_the_north);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && distance(all[end].at, all[first].at) == 0)
            end++;

        struct point at = all[first].at;

        if (all[first].piece->value)
            at = paint_stack(picture, &all[first++]);
        paint_crowd(&picture->canvas, &all[first], (int)(end - first), at);
    }
}

double paint_map(struct picture *picture, double top)
{
    const struct scene_lists *lists = &picture->lists;
    struct point size = map_size(lists);
    double scale = map_scale(lists);

    if (!lists->board.count)
        return top;
    buffer_format(&picture->canvas.body,
                  "<g transform='translate(%.1f %.1f)scale(%.5g)translate(%d %d)'>\n",
                  (PAGE_WIDTH - size.x * scale) / 2, top, scale,
                  AXIS - lists->extent.left * TILE_SIZE, AXIS - lists->extent.top * TILE_SIZE);
    paint_axes(picture);
    for (int pass = 0; pass < PASSES; pass++)
        for (size_t i = 0; i < lists->board.count; i++)
            paint_flat(&picture->canvas, &lists->board.items[i], pass);
    paint_standing(picture);
    buffer_add_string(&picture->canvas.body, "</g>\n");
    return top + size.y * scale;
}
