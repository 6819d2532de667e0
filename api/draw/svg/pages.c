/* The whole documents: a game, a tile, a sheet of tiles and a piece. */
#include "api/draw/svg/parts.h"

enum { SEAT_HEIGHT = 54, SEATS_ACROSS = 4, MAX_ZOOM = 4 };

/* The page's height is known only at the end, so its backdrop is measured in shares of it. */
static void paint_backdrop(struct canvas *canvas)
{
    buffer_add_string(&canvas->body, "<rect width='100%' height='100%' " BACKDROP "/>\n");
}

static double paint_heading(struct canvas *canvas, const char *title, const char *note)
{
    canvas_text(canvas, (struct point){MARGIN, 46},
                (struct text_style){26, LIGHT, ALIGN_START, true, INNER_WIDTH * 0.58}, title);
    canvas_text(canvas, (struct point){PAGE_WIDTH - MARGIN, 45},
                (struct text_style){16, GOLD, ALIGN_END, false, INNER_WIDTH * 0.42}, note);
    return 66;
}

static void paint_seat(struct picture *picture, int seat, struct point corner, double width)
{
    const struct drawing *drawing = picture->drawing;
    struct canvas *canvas = &picture->canvas;
    struct arena *arena = &picture->lists.arena;
    const char *note = drawing->seats[seat].note;
    const char *score =
        drawing->state ? arena_format(arena, "%d", drawing->ruleset->score(drawing->state, seat))
                       : "";
    double room = width - 66 - text_width(score, 24);

    canvas_box(canvas, corner, (struct point){width, SEAT_HEIGHT},
               seat == drawing_seat_to_act(drawing) ? PANEL " stroke='" GOLD "' stroke-width='2'"
                                                    : PANEL);
    canvas_piece(canvas, "seat", seat, along(corner, (struct point){27, 27}, 1), 0.34);
    canvas_text(canvas, along(corner, (struct point){52, 25}, 1),
                (struct text_style){16, LIGHT, ALIGN_START, true, room}, drawing->seats[seat].name);
    canvas_text(canvas, along(corner, (struct point){52, 42}, 1),
                (struct text_style){12, DIM, ALIGN_START, false, room + 20},
                arena_format(arena, "seat %d%s%s%s", seat,
                             seat_in(drawing->yours, seat) ? " · you" : "", note ? " · " : "",
                             note ? note : ""));
    canvas_text(canvas, along(corner, (struct point){width - 14, 36}, 1),
                (struct text_style){24, LIGHT, ALIGN_END, true, 0}, score);
}

static double paint_seats(struct picture *picture, double top)
{
    int count = picture->drawing->seat_count;
    int across = count == SEATS_ACROSS || count > 6 ? SEATS_ACROSS : 3;
    int lines = (count + across - 1) / across;
    double step = (double)(INNER_WIDTH + GAP) / across;

    for (int seat = 0; seat < count; seat++) {
        int line = seat / across;

        paint_seat(picture, seat,
                   (struct point){MARGIN + seat % across * step, top + line * (SEAT_HEIGHT + GAP)},
                   step - GAP);
    }
    return top + lines * (SEAT_HEIGHT + GAP);
}

static double paint_news(struct picture *picture, double top)
{
    for (size_t i = 0; i < picture->drawing->news_count; i++) {
        top += i ? 21 : 30;
        canvas_text(&picture->canvas, (struct point){MARGIN, top},
                    (struct text_style){14, DIM, ALIGN_START, false, INNER_WIDTH * 1.15},
                    picture->drawing->news[i]);
    }
    return top;
}

void draw_board_svg(const struct drawing *drawing, struct buffer *out)
{
    struct picture picture = {.drawing = drawing};
    struct scene_lists *lists = &picture.lists;
    const char *title = drawing->name && *drawing->name ? drawing->name : drawing->ruleset->title;

    lists_gather(lists, drawing);
    paint_backdrop(&picture.canvas);
    double top = paint_heading(&picture.canvas, title, drawing_summary(&lists->arena, drawing));

    top = paint_seats(&picture, top);
    top = paint_map(&picture, top);
    top = paint_rows(&picture, top);
    top = paint_news(&picture, top);
    canvas_finish(&picture.canvas, (struct point){PAGE_WIDTH, top + MARGIN},
                  fmin(MAX_ZOOM, 1 / map_scale(lists)), title, out);
    lists_clear(lists);
}

void draw_tile_svg(const struct tile *tile, int turns, struct buffer *out)
{
    struct canvas canvas = {0};

    canvas_tile(&canvas, tile, turns, (struct point){0, 0});
    canvas_finish(&canvas, (struct point){TILE_SIZE, TILE_SIZE}, 1, tile->id, out);
}

static double paint_tile_set(struct canvas *canvas, struct arena *arena, const struct tile_set *set,
                             double top)
{
    enum { ACROSS = 8, STEP = 120, DOWN = 134 };
    int lines = (set->count + ACROSS - 1) / ACROSS;

    canvas_text(canvas, (struct point){MARGIN, top + 22},
                (struct text_style){18, GOLD, ALIGN_START, true, 0}, in_words(arena, set->name));
    for (int i = 0; i < set->count; i++) {
        int line = i / ACROSS;
        struct point corner = {MARGIN + i % ACROSS * STEP, top + 36 + line * DOWN};

        canvas_tile(canvas, &set->tiles[i], 0, corner);
        canvas_text(canvas, along(corner, (struct point){50, 118}, 1),
                    (struct text_style){13, DIM, ALIGN_MIDDLE, false, 0},
                    arena_format(arena, "%s × %d", set->tiles[i].id, set->tiles[i].count));
    }
    return top + 36 + lines * DOWN;
}

void draw_tile_sheet_svg(const struct ruleset *ruleset, struct buffer *out)
{
    struct canvas canvas = {0};
    struct arena arena = {0};

    paint_backdrop(&canvas);
    double top = paint_heading(&canvas, ruleset->title, "Tiles");

    for (const struct tile_set *const *set = ruleset->tile_sets; set && *set; set++)
        top = paint_tile_set(&canvas, &arena, *set, top);
    canvas_finish(&canvas, (struct point){PAGE_WIDTH, top + GAP}, 1, ruleset->title, out);
    arena_free(&arena);
}

void draw_piece_svg(const char *name, int seat, struct buffer *out)
{
    struct canvas canvas = {0};

    canvas_piece(&canvas, name, seat, MIDDLE, 1);
    canvas_finish(&canvas, (struct point){TILE_SIZE, TILE_SIZE}, 1, name, out);
}
