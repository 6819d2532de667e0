/* Lays out what lies beside the board: a panel for each row, and a ruled sheet for rows of cells.
 */
#include <sys/param.h>

#include "api/draw/svg/parts.h"

enum { PADDING = 14, TITLE_HEIGHT = 26, LINE_HEIGHT = 30, SHEET_TEXT = 15 };

/* Boxes set side by side, going on below when a line is full. */
struct flow {
    double left, width;
    struct point next, end; /* `end` is the far corner of all so far */
};

static struct flow flow_from(struct point corner, double width)
{
    return (struct flow){corner.x, width, corner, corner};
}

static struct point flow_take(struct flow *flow, struct point size)
{
    if (flow->next.x > flow->left && flow->next.x + size.x > flow->left + flow->width)
        flow->next = (struct point){flow->left, flow->end.y + GAP};
    struct point corner = flow->next;

    flow->next.x += size.x + GAP;
    flow->end =
        (struct point){fmax(flow->end.x, corner.x + size.x), fmax(flow->end.y, corner.y + size.y)};
    return corner;
}

/* Sets out a row's pieces from a corner, drawn or only measured. Returns where they end. */
static struct point set_out(struct picture *picture, const struct row *row, struct point corner,
                            bool drawn)
{
    struct flow flow = flow_from(corner, INNER_WIDTH - 2 * PADDING);

    for (size_t i = 0; i < row->count; i++) {
        struct point at = flow_take(&flow, measure_item(picture, row, &row->items[i]));

        if (drawn)
            paint_item(picture, row, &row->items[i], at);
    }
    return flow.end;
}

/* Returns how far the title begins from `at`. */
static double paint_badge(struct picture *picture, const struct row *row, struct point at)
{
    if (row->head->seat < 0)
        return 0;
    canvas_piece(&picture->canvas, "seat", row->head->seat, (struct point){at.x + 8, at.y - 5},
                 0.18);
    return 24;
}

static void paint_panel(struct picture *picture, const struct row *row, struct flow *flow)
{
    const char *title = row_title(&picture->lists, picture->drawing, row);
    struct point inset = {PADDING, PADDING + (*title ? TITLE_HEIGHT : 0)};
    struct point end = set_out(picture, row, inset, false);
    double title_end = fmin(PADDING + 24 + text_width(title, 14), INNER_WIDTH - PADDING);
    struct point size = {fmax(end.x, title_end) + PADDING, end.y + PADDING};
    struct point corner = flow_take(flow, size), at = {corner.x + PADDING, corner.y + PADDING + 13};

    canvas_box(&picture->canvas, corner, size, PANEL);
    at.x += paint_badge(picture, row, at);
    canvas_text(&picture->canvas, at, (struct text_style){14, DIM, ALIGN_START, true, size.x},
                title);
    set_out(picture, row, along(corner, inset, 1), true);
}

static double column_width(int characters)
{
    return characters * text_width("0", SHEET_TEXT) + 2 * GAP;
}

static void paint_sheet_line(struct picture *picture, const struct sheet *sheet,
                             const struct row *row, struct point at)
{
    struct text_style style = {.size = SHEET_TEXT, .colour = "#33291c", .bold = true};
    double indent = paint_badge(picture, row, at);

    canvas_text(&picture->canvas, (struct point){at.x + indent, at.y}, style,
                row_title(&picture->lists, picture->drawing, row));
    at.x += column_width(sheet->title_width) + GAP;
    style.align = ALIGN_END;
    for (size_t i = 0; i < MIN(row->count, MAX_SHEET_COLUMNS); i++) {
        at.x += column_width(sheet->widths[i]);
        style.bold = row->items[i].marked;
        canvas_text(&picture->canvas, at, style,
                    piece_words(&picture->lists.arena, &row->items[i]));
    }
}

/* Paints the sheet that begins at `row`, and leaves that at the sheet's last. */
static void paint_sheet(struct picture *picture, struct row *row, struct flow *flow)
{
    struct canvas *canvas = &picture->canvas;
    struct sheet sheet = measure_sheet(&picture->lists, picture->drawing, row);
    struct point size = {column_width(sheet.title_width) + GAP + 2 * PADDING,
                         sheet.lines * LINE_HEIGHT + GAP};

    for (int i = 0; i < sheet.columns; i++)
        size.x += column_width(sheet.widths[i]);
    double scale = fmin(1, INNER_WIDTH / size.x);
    struct point origin = {0, 0}, corner = flow_take(flow, along(origin, size, scale));

    buffer_format(&canvas->body, "<g transform='translate(%.0f %.0f)scale(%.3g)'>", corner.x,
                  corner.y, scale);
    canvas_box(canvas, origin, size, "rx='6' fill='#f8f1de'");
    for (int line = 0; line < sheet.lines; line++) {
        double top = GAP / 2.0 + line * LINE_HEIGHT;

        if (line) {
            lists_next_row(&picture->lists, row);
            canvas_box(canvas, (struct point){PADDING, top},
                       (struct point){size.x - 2 * PADDING, 1},
                       line == 1 ? "fill='#b0604a'" : "fill='#d9cdb0'");
        }
        paint_sheet_line(picture, &sheet, row, (struct point){PADDING, top + 21});
    }
    buffer_add_string(&canvas->body, "</g>\n");
}

double paint_rows(struct picture *picture, double top)
{
    struct flow flow = flow_from((struct point){MARGIN, top}, INNER_WIDTH);

    for (struct row row = {0}; lists_next_row(&picture->lists, &row);) {
        if (row_is_sheet(&row))
            paint_sheet(picture, &row, &flow);
        else
            paint_panel(picture, &row, &flow);
    }
    return flow.end.y;
}
