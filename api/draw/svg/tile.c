/* A tile's picture. What lies flat is defined once and turned; what stands is set upright on it
 * for each number of turns in use. */
#include <stdlib.h>
#include <string.h>

#include "api/draw/svg/canvas.h"
#include "api/draw/svg/path.h"

/* Tiles are seen from the south and from above, so the top of a rim is drawn this far north of its
 * foot. */
enum { RIM_HEIGHT = 3 };

struct painter {
    struct canvas *canvas;
    struct buffer *out;
    const struct layout *layout;
    int id;
};

/* Curves get ids, as each is stroked several times. */
static void define_curves(const struct painter *painter)
{
    const struct tile_plan *plan = &painter->layout->plan;

    for (int i = 0; i < plan->count; i++) {
        if (!plan->shapes[i].curve_count)
            continue;
        buffer_format(painter->out, "<path id='c%d-%d' fill='none' d='", painter->id, i);
        path_add_curves(painter->out, &plan->shapes[i]);
        buffer_add_string(painter->out, "'/>");
    }
}

static void stroke(const struct painter *painter, int segment, const struct stroke *strokes)
{
    if (!painter->layout->plan.shapes[segment].curve_count)
        return;
    for (int i = 0; i < MAX_STROKES && strokes[i].colour; i++)
        buffer_format(painter->out, "<use href='#c%d-%d' stroke='%s' stroke-width='%g'%s%s/>",
                      painter->id, segment, strokes[i].colour, strokes[i].width,
                      strokes[i].more ? " " : "", strokes[i].more ? strokes[i].more : "");
}

static void fill_area(const struct painter *painter, int area)
{
    buffer_format(painter->out, "<path fill='%s' d='", painter->layout->arts[area]->fill);
    path_add_area(painter->out, &painter->layout->plan.shapes[area]);
    buffer_add_string(painter->out, "'/>");
}

static bool is_area(const struct tile_plan *plan, int segment)
{
    return plan->shapes[segment].form == FORM_AREA && segment != plan->base;
}

static void define_ground(const struct painter *painter)
{
    const struct layout *layout = painter->layout;
    const struct tile_plan *plan = &layout->plan;

    buffer_format(painter->out, "<g id='g%d'>", painter->id);
    if (plan->base >= 0) {
        const struct sprite *texture = sprite_find(layout->arts[plan->base]->texture);

        buffer_format(painter->out, "<path fill='%s' d='M0 0H100V100H0z'/>",
                      layout->arts[plan->base]->fill);
        if (texture)
            buffer_format(painter->out, "<use href='#%s'/>", canvas_need(painter->canvas, texture));
    }
    for (int i = plan->count - 1; i >= 0; i--)
        if (plan->shapes[i].form == FORM_LINE)
            stroke(painter, i, layout->arts[i]->strokes);
    for (int i = 0; i < plan->count; i++) {
        if (is_area(plan, i)) {
            fill_area(painter, i);
            stroke(painter, i, layout_rim(layout, i)->strokes);
        }
    }
    if (layout->mural)
        buffer_format(painter->out, "<use href='#%s' x='%g' y='%g'/>",
                      canvas_need(painter->canvas, sprite_find(layout->mural->name)),
                      -layout->mural_corner.x, -layout->mural_corner.y);
    buffer_add_string(painter->out, "</g>");
}

static bool has_raised_rims(const struct layout *layout)
{
    for (int i = 0; i < layout->plan.count; i++)
        if (is_area(&layout->plan, i) && layout_rim(layout, i)->top[0].colour)
            return true;
    return false;
}

static void define_rims(const struct painter *painter, bool tops)
{
    const struct layout *layout = painter->layout;

    buffer_format(painter->out, "<g id='%c%d'>", tops ? 'r' : 'f', painter->id);
    for (int i = 0; i < layout->plan.count; i++)
        if (is_area(&layout->plan, i))
            stroke(painter, i, tops ? layout_rim(layout, i)->top : layout_rim(layout, i)->face);
    buffer_add_string(painter->out, "</g>");
}

static void use_turned(const struct painter *painter, char part, int turns, int lift)
{
    buffer_format(painter->out, "<use href='#%c%d'", part, painter->id);
    if (turns || lift)
        buffer_format(painter->out, " transform='translate(0 %d)rotate(%d 50 50)'", -lift,
                      90 * turns);
    buffer_add_string(painter->out, "/>");
}

static int by_depth(const void *first, const void *second)
{
    const struct prop *a = first, *b = second;

    if (a->layer != b->layer)
        return a->layer < b->layer ? -1 : 1;
    if (a->at.y != b->at.y)
        return a->at.y < b->at.y ? -1 : 1;
    return (a->at.x > b->at.x) - (a->at.x < b->at.x);
}

static void add_props(const struct painter *painter, int turns)
{
    struct prop props[MAX_PROPS];
    int count = painter->layout->prop_count;

    memcpy(props, painter->layout->props, (size_t)count * sizeof *props);
    for (int i = 0; i < count; i++)
        props[i].at = point_turned(props[i].at, turns);
    qsort(props, (size_t)count, sizeof *props, by_depth);
    for (const struct prop *prop = props; prop < props + count; prop++) {
        bool upright = prop->way.x == 0 && prop->way.y == 0;

        svg_open_use(painter->out, canvas_need(painter->canvas, prop->sprite), prop->at,
                     prop->scale,
                     upright ? 0 : atan2(prop->way.y, prop->way.x) * 180 / M_PI + 90 * turns);
        buffer_add_string(painter->out, "/>");
        if (prop->initial_of)
            svg_add_initial(painter->out, prop->at, prop->initial_of);
    }
}

static void define_parts(const struct painter *painter)
{
    define_curves(painter);
    define_ground(painter);
    if (has_raised_rims(painter->layout)) {
        define_rims(painter, false);
        define_rims(painter, true);
    }
    buffer_add_string(painter->out, "\n");
}

static void define_turned(const struct painter *painter, int turns)
{
    buffer_format(painter->out, "<g id='t%d-%d' clip-path='url(#square)'>", painter->id, turns);
    use_turned(painter, 'g', turns, 0);
    if (has_raised_rims(painter->layout)) {
        use_turned(painter, 'f', turns, -1);
        use_turned(painter, 'r', turns, RIM_HEIGHT - 1);
    }
    add_props(painter, turns);
    buffer_format(painter->out, "<use href='#%s'/></g>\n",
                  canvas_need(painter->canvas, sprite_find("tile-edge")));
}

/* A tile's slot comes from its id and not from its address, so that a picture is the same on every
 * server. */
static int slot_of(const struct canvas *canvas, const struct tile *tile)
{
    int slot = (int)((wobble(tile->id, 0) + 1) * MAX_TILE_KINDS / 2);

    for (int tried = 0; tried < MAX_TILE_KINDS; tried++, slot = (slot + 1) % MAX_TILE_KINDS)
        if (!canvas->tiles[slot].tile || canvas->tiles[slot].tile == tile)
            break;
    return slot;
}

void canvas_tile(struct canvas *canvas, const struct tile *tile, int turns, struct point corner)
{
    int slot = slot_of(canvas, tile);
    struct tile_kind *kind = &canvas->tiles[slot];
    struct painter painter = {canvas, &canvas->definitions, kind->layout, slot};

    if (!kind->tile) {
        *kind = (struct tile_kind){layout_of(tile), tile, 0};
        painter.layout = kind->layout;
        define_parts(&painter);
    }
    if (!(kind->turns >> turns & 1)) {
        kind->turns |= 1U << turns;
        define_turned(&painter, turns);
    }
    buffer_format(&canvas->body, "<use href='#t%d-%d' x='%ld' y='%ld'/>\n", slot, turns,
                  lround(corner.x), lround(corner.y));
}
